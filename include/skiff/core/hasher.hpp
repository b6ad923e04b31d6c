#pragma once

#include <skiff/core/geometry.hpp>
#include <skiff/core/random.hpp>

#include <bit>
#include <cstdint>
#include <string_view>
#include <type_traits>

namespace skiff {

/// Folds values into a 64-bit hash that is the same on every host and in every release. Not cryptographic.
class Hasher {
public:
    /// Adds whole numbers of any width, enumerations, floats, text, vectors, boxes and generators, in order.
    template <class... Values>
    [[gnu::always_inline]] Hasher& add(const Values&... values) {
        return addEach<std::conditional_t<std::is_scalar_v<Values>, Values, const Values&>...>(values...);
    }

    /// The hash of all that was added.
    std::uint64_t value() const;

private:
    /// Numbers come by value, so that a caller need not first store them.
    template <class... Values>
    Hasher& addEach(Values... values) {
        (addOne(values), ...);
        return *this;
    }

    void mix(std::uint64_t word) { state_ = (std::rotl(state_, 23) ^ word) * 0x9e3779b97f4a7c15U; }

    template <class Whole>
        requires std::is_integral_v<Whole> || std::is_enum_v<Whole>
    void addOne(Whole whole) {
        // Plain char is signed on some processors and unsigned on others.
        if constexpr (std::is_same_v<Whole, char>) {
            mix(static_cast<unsigned char>(whole));
        } else {
            mix(static_cast<std::uint64_t>(whole));
        }
    }
    // Processors disagree on the bits of a NaN, so all count as one.
    void addOne(float number) { mix(number == number ? std::bit_cast<std::uint32_t>(number) : ~0U); }
    void addOne(double number) { mix(number == number ? std::bit_cast<std::uint64_t>(number) : ~0U); }
    void addOne(Vec2 v) { add(v.x, v.y); }
    void addOne(Vec2i v) { add(v.x, v.y); }
    void addOne(const Rect& box) { add(box.x, box.y, box.width, box.height); }
    void addOne(const Random& random) { mix(random.state_); }
    void addOne(std::string_view text);

    std::uint64_t state_ = 0x736b696666U;
};

} // namespace skiff
