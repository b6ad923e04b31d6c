#pragma once

// Four numbers at a time, for the code that runs for every quad. It is the same on every processor.

#if !defined(__GNUC__) && !defined(__clang__)
#define SKIFF_PLAIN_LANES
#endif

#ifdef SKIFF_PLAIN_LANES
#include "render/plain_lanes.hpp"
#endif

#include <skiff/core/vec2.hpp>

#ifdef __wasm_simd128__
#include <wasm_simd128.h>
#endif

#include <bit>
#include <cstdint>
#include <cstring>

namespace skiff::detail {

#ifdef SKIFF_PLAIN_LANES
using Float4 = PlainLanes<float, 4>;
using Word4 = PlainLanes<std::uint32_t, 4>;
using Long2 = PlainLanes<std::uint64_t, 2>;
#else
using Float4 = float __attribute__((vector_size(16)));
using Word4 = std::uint32_t __attribute__((vector_size(16)));
using Long2 = std::uint64_t __attribute__((vector_size(16)));
#endif

/// Four lanes picked by number from those of `a` followed by those of `b`.
template <std::size_t first, std::size_t second, std::size_t third, std::size_t fourth, class Vector>
[[gnu::always_inline]] inline auto shuffled(Vector a, Vector b) {
#ifdef SKIFF_PLAIN_LANES
    constexpr std::size_t count = sizeof a / sizeof a[0];
    const auto pick = [&](std::size_t lane) { return lane < count ? a[lane] : b[lane - count]; };
    return PlainLanes<decltype(pick(0)), 4>{pick(first), pick(second), pick(third), pick(fourth)};
#else
    return __builtin_shufflevector(a, b, first, second, third, fourth);
#endif
}

/// In each lane, `yes` where a comparison holds and else `no`.
template <class Mask>
[[gnu::always_inline]] inline Float4 chosen(Mask holds, Float4 yes, Float4 no) {
#ifdef SKIFF_PLAIN_LANES
    return std::bit_cast<Float4>((std::bit_cast<Word4>(yes) & holds) |
                                 (std::bit_cast<Word4>(no) & (holds ^ ~0U)));
#else
    return holds ? yes : no;
#endif
}

template <class Vector>
[[gnu::always_inline]] inline Vector loadLanes(const void* from) {
    Vector value;
    std::memcpy(&value, from, sizeof value);
    return value;
}

[[gnu::always_inline]] inline bool anyBit(Word4 bits) {
#if defined(__wasm_simd128__) && !defined(SKIFF_PLAIN_LANES)
    return wasm_v128_any_true(std::bit_cast<v128_t>(bits));
#else
    const auto halves = std::bit_cast<Long2>(bits);
    return (halves[0] | halves[1]) != 0;
#endif
}

/// Whether a comparison holds in every lane.
template <class Mask>
[[gnu::always_inline]] inline bool allLanes(Mask holds) {
#if defined(__wasm_simd128__) && !defined(SKIFF_PLAIN_LANES)
    return wasm_i32x4_all_true(std::bit_cast<v128_t>(holds));
#else
    const auto halves = std::bit_cast<Long2>(holds);
    return (halves[0] & halves[1]) == ~std::uint64_t{0};
#endif
}

/// {x, y, x, y}
[[gnu::always_inline]] inline Float4 twice(const Vec2& vector) {
    const auto both = loadLanes<std::uint64_t>(&vector);
    return std::bit_cast<Float4>(Long2{both, both});
}

[[gnu::always_inline]] inline Float4 magnitude(Float4 values) {
    return std::bit_cast<Float4>(std::bit_cast<Word4>(values) & 0x7fffffffU);
}

/// From 0 to 1, and 0 for what is not a number.
[[gnu::always_inline]] inline Float4 saturated(Float4 shares) {
    const Float4 positive = chosen(shares > 0, shares, Float4{});
    return chosen(positive < 1, positive, Float4{} + 1);
}

/// The nearest whole numbers, for values from 0 to 65,535. Adding 2^23 leaves them in the lowest bits.
[[gnu::always_inline]] inline Word4 nearestWholes(Float4 values) {
    return std::bit_cast<Word4>(values + 8388608.0F) & 0xffffU;
}

/// The way back from `nearestWholes`.
[[gnu::always_inline]] inline Float4 asFloats(Word4 wholes) {
    return std::bit_cast<Float4>(wholes | std::bit_cast<std::uint32_t>(8388608.0F)) - 8388608.0F;
}

} // namespace skiff::detail
