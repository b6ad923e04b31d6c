#pragma once

#include <skiff/core/vec2.hpp>
#include <skiff/input/controls.hpp>

#include <span>
#include <string_view>
#include <vector>

namespace skiff {

/// One press of a key, gamepad control or mouse button.
struct Press {
    Control control;
    /// What the key means on the player's layout, without Shift, such as `U'z'`; otherwise 0.
    char32_t character = 0;
    /// True when it comes from holding the control down.
    bool repeat = false;
};

/// The mouse, or a finger or pen on the screen.
struct Pointer {
    /// 0 for the mouse; a finger keeps its number until it lifts.
    int id = 0;
    /// In screen units.
    Vec2 position;
    bool down = false;
};

/// The state of the controls during one tick of a scene. A press and release inside one tick is not lost.
///
/// An action is a name for a set of controls. Bindings are shared by all scenes.
class Input {
public:
    /// \cond
    explicit Input(detail::InputState& state) : state_(&state) {}
    /// \endcond

    /// True while held. A stick or trigger goes down at a value of 0.5, and comes up below 0.35.
    bool down(Control control) const;
    bool down(std::string_view action) const;
    /// True in the tick when it went down.
    bool pressed(Control control) const;
    bool pressed(std::string_view action) const;
    /// True in the tick when it went down and, after a quarter of a second, 12 times a second while held.
    /// Only the key or gamepad control pressed last repeats, and modifiers never do.
    bool repeated(Control control) const;
    bool repeated(std::string_view action) const;
    /// True in the tick when it came up.
    bool released(Control control) const;
    bool released(std::string_view action) const;
    /// From 0 to 1; sticks and triggers give the values between. Of several gamepads, the strongest counts.
    float value(Control control) const;
    float value(std::string_view action) const;
    /// From -1 to 1: the value of `positive` less that of `negative`, as in `axis(Key::Left, Key::Right)`.
    float axis(Control negative, Control positive) const { return value(positive) - value(negative); }
    float axis(std::string_view negative, std::string_view positive) const {
        return value(positive) - value(negative);
    }
    /// The value of a control on one gamepad, counting from 0.
    float value(Pad control, int gamepad) const;
    /// Whether a gamepad, from 0 to 3, is plugged in. A browser tells of one only after its first press.
    bool connected(int gamepad) const;
    /// A direction no longer than 1, with y down. A gamepad's has a round dead zone of 0.2, so it keeps its
    /// angle. Of several that are pushed, the longest counts.
    Vec2 stick(const Stick& controls) const;
    Vec2 stick(std::string_view name) const;

    /// This tick's presses in order, for keys by their meaning and for moves that must not be dropped.
    std::span<const Press> presses() const;
    /// Hides this tick's presses of a control from whatever looks later.
    void consume(Control control);
    /// The text typed in this tick, as UTF-8.
    std::string_view typed() const;
    /// True while either Shift is held.
    bool shift() const;
    /// True while Ctrl or Command is held.
    bool command() const;

    /// Sets the controls of an action, replacing those it had.
    void bind(std::string_view action, std::vector<Control> controls);
    /// Names some sticks for `stick`, by binding the actions "NAME.left", ".right", ".up" and ".down".
    void bindStick(std::string_view name, const std::vector<Stick>& sticks);
    /// The controls of an action; none if it was never bound.
    std::span<const Control> bindings(std::string_view action) const;
    /// Holds a bound action at `value` (0 releases it) in this scene, as an on-screen button does.
    void hold(std::string_view action, float value);
    void holdStick(std::string_view name, Vec2 direction);

    /// Where the mouse or the latest finger is or last was, in screen units.
    Vec2 pointer() const;
    /// The mouse, then each finger that is down.
    std::span<const Pointer> pointers() const;
    /// How far the wheel turned in this tick, in screen units; positive is down and right.
    Vec2 wheel() const;
    /// What the player used last, for showing the right hints.
    Device device() const;

private:
    detail::InputState* state_;
};

} // namespace skiff
