#pragma once

#include <skiff/core/color.hpp>
#include <skiff/core/ease.hpp>
#include <skiff/core/function.hpp>
#include <skiff/core/math.hpp>
#include <skiff/core/time.hpp>
#include <skiff/nodes/script.hpp>

#include <cstdint>

namespace skiff {

namespace detail {
class TweenStore;
class TweenAwaiter;
} // namespace detail

/// For `Tween::repeat`.
inline constexpr int forever = -1;

/// A handle to a change over time, set up by chaining: `tween(box).x(200).over(1s).ease(Ease::QuadOut)`.
///
/// It starts from the values that the node has when the delay ends, and ends with the node. A new tween of a
/// property takes that property from the old one, which is cancelled if it has none left. A script can
/// `co_await` a tween; if the tween is cancelled, the script ends there.
class Tween {
public:
    Tween() = default;

    /// \name The values to reach
    /// @{
    Tween position(Vec2 to) const { return x(to.x).y(to.y); }
    Tween x(float to) const;
    Tween y(float to) const;
    Tween scale(float to) const { return scaleX(to).scaleY(to); }
    Tween scaleX(float to) const;
    Tween scaleY(float to) const;
    Tween rotation(Angle to) const;
    Tween alpha(float to) const;
    Tween tint(Color to) const;
    Tween size(Vec2 to) const;
    /// Calls `apply` each tick with a number on its way from `from` to `to`.
    Tween number(float from, float to, Function<void(float)> apply) const;
    /// @}

    /// The time for one way; 300 ms unless set.
    Tween over(Duration time) const;
    Tween ease(Ease ease) const;
    Tween delay(Duration time) const;
    /// For a tween of several nodes: each starts this much later than the one before.
    Tween stagger(Duration step) const;
    /// Plays this many more times, or `forever`.
    Tween repeat(int times) const;
    /// Makes each play go there and back.
    Tween yoyo() const;
    /// Called once, when the tween has played to its end.
    Tween onComplete(Function<void()> handler) const;

    /// True until it has completed or was cancelled.
    bool active() const;
    /// Stops where it is.
    void cancel() const;
    /// Jumps to the end and completes.
    void finish() const;

    /// \cond
    detail::TweenAwaiter operator co_await() const;
    /// \endcond

private:
    friend class detail::TweenStore;
    friend class detail::TweenAwaiter;

    detail::TweenStore* store_ = nullptr;
    std::uint32_t index_ = 0;
    std::uint32_t generation_ = 0;
};

/// \cond
class detail::TweenAwaiter final : public Awaited {
public:
    explicit TweenAwaiter(Tween tween) : tween_(tween) {}
    State poll() override;

private:
    Tween tween_;
};

inline detail::TweenAwaiter Tween::operator co_await() const {
    return detail::TweenAwaiter(*this);
}
/// \endcond

} // namespace skiff
