#pragma once

#include <cstddef>

namespace skiff::detail {

/// The members of a sorted group lie anywhere in memory, so a loop over them asks for the one that is this
/// many further on.
inline constexpr std::ptrdiff_t prefetchDistance = 12;

/// Starts to bring memory into the cache. WebAssembly has no such instruction.
[[gnu::always_inline]] inline void prefetch([[maybe_unused]] const void* address) {
#if defined(__GNUC__) && !defined(__wasm__)
    __builtin_prefetch(address);
#endif
}

} // namespace skiff::detail
