#pragma once

// What lanes.hpp needs of GCC's and Clang's vector types, for a compiler that has none, such as MSVC.

#include <cstddef>
#include <cstdint>

namespace skiff::detail {

template <class T, std::size_t count>
struct PlainLanes {
    T lanes[count]; // NOLINT(modernize-avoid-c-arrays): so that one pair of braces fills it

    constexpr T& operator[](std::size_t lane) { return lanes[lane]; }
    constexpr T operator[](std::size_t lane) const { return lanes[lane]; }
    constexpr PlainLanes operator-() const { return *this * T{-1}; }
    constexpr PlainLanes& operator|=(PlainLanes other) { return *this = *this | other; }

    static constexpr PlainLanes all(T value) {
        PlainLanes result{};
        for (T& lane : result.lanes) lane = value;
        return result;
    }

// Either side may be one number, which stands for every lane.
#define SKIFF_EACH_LANE(sign, Result, lane)                                                                  \
    friend constexpr Result operator sign(PlainLanes a, PlainLanes b) {                                      \
        Result result{};                                                                                     \
        for (std::size_t i = 0; i < count; ++i) result[i] = lane;                                            \
        return result;                                                                                       \
    }                                                                                                        \
    friend constexpr Result operator sign(PlainLanes a, T b) { return a sign all(b); }                       \
    friend constexpr Result operator sign(T a, PlainLanes b) { return all(a) sign b; }

    /// What a comparison gives: all bits set in each lane where it holds.
    using Mask = PlainLanes<std::uint32_t, count>;

    SKIFF_EACH_LANE(+, PlainLanes, a[i] + b[i])
    SKIFF_EACH_LANE(-, PlainLanes, a[i] - b[i])
    SKIFF_EACH_LANE(*, PlainLanes, a[i] * b[i])
    SKIFF_EACH_LANE(/, PlainLanes, a[i] / b[i])
    SKIFF_EACH_LANE(&, PlainLanes, a[i] & b[i])
    SKIFF_EACH_LANE(|, PlainLanes, a[i] | b[i])
    SKIFF_EACH_LANE(^, PlainLanes, a[i] ^ b[i])
    SKIFF_EACH_LANE(<<, PlainLanes, a[i] << b[i])
    SKIFF_EACH_LANE(<, Mask, a[i] < b[i] ? ~0U : 0U)
    SKIFF_EACH_LANE(>, Mask, a[i] > b[i] ? ~0U : 0U)
#undef SKIFF_EACH_LANE
};

} // namespace skiff::detail
