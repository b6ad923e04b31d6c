#pragma once

// Four numbers at a time, for the code that runs for every quad. It is the same on every processor.

#include <bit>
#include <cstdint>
#include <cstring>

namespace skiff::detail {

using Float4 = float __attribute__((vector_size(16)));
using Word4 = std::uint32_t __attribute__((vector_size(16)));
using Long2 = std::uint64_t __attribute__((vector_size(16)));

template <class Vector>
[[gnu::always_inline]] inline Vector loadLanes(const void* from) {
    Vector value;
    std::memcpy(&value, from, sizeof value);
    return value;
}

[[gnu::always_inline]] inline bool anyBit(Word4 bits) {
    const auto halves = std::bit_cast<Long2>(bits);
    return (halves[0] | halves[1]) != 0;
}

[[gnu::always_inline]] inline Float4 magnitude(Float4 values) {
    return std::bit_cast<Float4>(std::bit_cast<Word4>(values) & 0x7fffffffU);
}

/// From 0 to 1, and 0 for what is not a number.
[[gnu::always_inline]] inline Float4 saturated(Float4 shares) {
    const Float4 positive = shares > 0 ? shares : Float4{};
    return positive < 1 ? positive : Float4{} + 1;
}

/// The nearest whole numbers, for values from 0 to 65,535. Adding 2^23 leaves them in the lowest bits.
[[gnu::always_inline]] inline Word4 nearestWholes(Float4 values) {
    return std::bit_cast<Word4>(values + 8388608.0F) & 0xffffU;
}

} // namespace skiff::detail
