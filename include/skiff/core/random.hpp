#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>

namespace skiff {

/// A copyable random generator (PCG32). A seed gives the same numbers on every host and in every release.
///
/// Draw one number a statement: compilers evaluate the arguments of `f(r.next(), r.next())` in different
/// orders. Braces, as in `Vec2{r.real(0, 1), r.real(0, 1)}`, are safe.
class Random {
public:
    explicit Random(std::uint64_t seed = 0);

    /// 32 random bits.
    std::uint32_t next();
    /// A whole number from 0 up to but not including `count`, without bias; 0 if `count` is not positive.
    int below(int count);
    /// A whole number from `low` to `high`, both included.
    int between(int low, int high);
    /// A number from `low` up to `high`.
    float real(float low = 0, float high = 1);
    /// True with the given probability, from 0 to 1.
    bool chance(float probability) { return real() < probability; }

    /// One element of an array, vector or span, which must not be empty: that ends the program with a
    /// message.
    template <class Range>
    decltype(auto) pick(Range& range) {
        if (range.size() == 0)
            pickedFromNothing(); // NOLINT(readability-container-size-empty): it needs only size
        return range[static_cast<std::size_t>(below(static_cast<int>(range.size())))];
    }

    /// Puts an array, vector or span in a random order.
    template <class Range>
    void shuffle(Range& range) {
        using std::swap;
        for (std::size_t i = range.size(); i > 1; --i) {
            swap(range[i - 1], range[static_cast<std::size_t>(below(static_cast<int>(i)))]);
        }
    }

    friend bool operator==(const Random&, const Random&) = default;

private:
    friend class Hasher;
    [[noreturn]] static void pickedFromNothing();

    std::uint64_t state_ = 0;
};

} // namespace skiff
