#pragma once

// Replaces the program's operator new, so only one file of a test program may include this.

#include <cstdlib>
#include <new>

namespace skiff::test {
/// The calls to operator new on this thread so far.
inline thread_local long allocations = 0;
} // namespace skiff::test

void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
    ++skiff::test::allocations;
    return std::malloc(size == 0 ? 1 : size);
}

void* operator new(std::size_t size) {
    void* block = operator new(size, std::nothrow);
    if (block == nullptr) throw std::bad_alloc();
    return block;
}

void operator delete(void* block) noexcept {
    std::free(block);
}

void operator delete(void* block, std::size_t /*size*/) noexcept {
    std::free(block);
}
