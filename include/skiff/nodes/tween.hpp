#pragma once

#include <skiff/core/color.hpp>
#include <skiff/core/ease.hpp>
#include <skiff/core/function.hpp>
#include <skiff/core/math.hpp>
#include <skiff/core/time.hpp>
#include <skiff/nodes/script.hpp>

#include <cstdint>
#include <string_view>

namespace skiff {

class Curve;
class Effect;

namespace detail {
class TweenStore;
class TweenAwaiter;
} // namespace detail

/// For `Tween::repeat`.
inline constexpr int forever = -1;

/// A handle to a change over time, set up by chaining: `tween(box).x(200).over(1s).ease(Ease::QuadOut)`.
///
/// It starts from the values that the node has when the delay ends, and ends with the node. A new tween of a
/// property takes that property from the old one, which ends if it has none left. Tweens that are made in one
/// tick with rising delays play one after the other.
///
/// A script can `co_await` a tween. It goes on when the tween has played, was replaced or has lost its node.
/// Only `cancel` ends the script too.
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
    /// Calls `apply` each tick with a number on its way from `from` to `to`. It comes before any `along`
    /// or `parameter` of the same tween.
    Tween number(float from, float to, Function<void(float)> apply) const;
    /// Puts the node at the start of a curve, and moves it to the end at an even speed unless eased. With
    /// `turning`, its right side leads the way.
    Tween along(const Curve& curve, bool turning = false) const;
    /// Moves a parameter of an effect, such as a shader's uniform.
    Tween parameter(const Effect& effect, std::string_view name, float to) const;
    Tween parameter(const Effect& effect, std::string_view name, Vec2 to) const;
    Tween parameter(const Effect& effect, std::string_view name, Color to) const;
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
    /// Has it keep real time, however its scene is slowed or stopped.
    Tween realTime() const;
    /// Called once, when the tween has played to its end.
    Tween onComplete(Function<void()> handler) const;

    /// True until it has ended.
    bool active() const;
    /// Stops where it is, and ends any script that awaits it.
    void cancel() const;
    /// Jumps to the end and completes.
    void finish() const;

    /// `co_await tween(...).orStop()` ends the script unless the tween plays to its end.
    [[nodiscard]] detail::TweenAwaiter orStop() const;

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
    TweenAwaiter(Tween tween, bool mustComplete) : tween_(tween), mustComplete_(mustComplete) {}
    State poll() override;

private:
    Tween tween_;
    bool mustComplete_;
};

inline detail::TweenAwaiter Tween::operator co_await() const {
    return {*this, false};
}

inline detail::TweenAwaiter Tween::orStop() const {
    return {*this, true};
}
/// \endcond

} // namespace skiff
