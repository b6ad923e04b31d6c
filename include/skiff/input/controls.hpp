#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace skiff {

/// A key by its position, named for what a US keyboard prints there: `Key::W` is the key above `Key::S` on
/// every layout. The values are USB HID usage codes.
enum class Key : std::uint8_t {
    // clang-format off
    Unknown = 0,
    A = 4, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q, R, S, T, U, V, W, X, Y, Z,
    Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9, Digit0,
    Enter, Escape, Backspace, Tab, Space, Minus, Equal, BracketLeft, BracketRight, Backslash,
    Semicolon = 51, Quote, Backquote, Comma, Period, Slash, CapsLock,
    F1, F2, F3, F4, F5, F6, F7, F8, F9, F10, F11, F12,
    Insert = 73, Home, PageUp, Delete, End, PageDown, Right, Left, Down, Up,
    NumpadDivide = 84, NumpadMultiply, NumpadSubtract, NumpadAdd, NumpadEnter,
    Numpad1, Numpad2, Numpad3, Numpad4, Numpad5, Numpad6, Numpad7, Numpad8, Numpad9, Numpad0, NumpadDecimal,
    ControlLeft = 224, ShiftLeft, AltLeft, MetaLeft, ControlRight, ShiftRight, AltRight, MetaRight,
    // clang-format on
};

/// A gamepad control by its position. Each direction of a stick is a control with a value from 0 to 1.
enum class Pad : std::uint8_t {
    // clang-format off
    South, East, West, North, LeftShoulder, RightShoulder, LeftTrigger, RightTrigger, Select, Start,
    LeftStickPress, RightStickPress, Up, Down, Left, Right,
    LeftStickLeft, LeftStickRight, LeftStickUp, LeftStickDown,
    RightStickLeft, RightStickRight, RightStickUp, RightStickDown,
    // clang-format on
};

/// A mouse button. In pointer events and gestures, a finger or pen counts as `Left`; in `Input` it does not.
enum class MouseButton : std::uint8_t { Left, Middle, Right };

/// The kinds of thing that a player steers with.
enum class Device : std::uint8_t { Mouse, Touch, Keyboard, Gamepad };

namespace detail {
struct InputState;
} // namespace detail

/// Any one key, gamepad control or mouse button.
class Control {
public:
    constexpr Control(Key key) : device_(Device::Keyboard), code_(static_cast<std::uint8_t>(key)) {}
    constexpr Control(Pad pad) : device_(Device::Gamepad), code_(static_cast<std::uint8_t>(pad)) {}
    constexpr Control(MouseButton button)
        : device_(Device::Mouse), code_(static_cast<std::uint8_t>(button)) {}

    constexpr Device device() const { return device_; }

    /// A name that is the same in every release, for saving bindings: "Space", "PadSouth", "MouseLeft".
    std::string name() const;
    /// The control that has this `name()`, if any.
    static std::optional<Control> named(std::string_view name);

    friend constexpr bool operator==(Control, Control) = default;

private:
    friend struct detail::InputState;
    Device device_;
    std::uint8_t code_;
};

/// Four controls that give a direction together.
struct Stick {
    Control left;
    Control right;
    Control up;
    Control down;
};

/// The usual ones.
namespace sticks {
inline constexpr Stick left{Pad::LeftStickLeft, Pad::LeftStickRight, Pad::LeftStickUp, Pad::LeftStickDown};
inline constexpr Stick right{Pad::RightStickLeft, Pad::RightStickRight, Pad::RightStickUp,
                             Pad::RightStickDown};
inline constexpr Stick dpad{Pad::Left, Pad::Right, Pad::Up, Pad::Down};
inline constexpr Stick wasd{Key::A, Key::D, Key::W, Key::S};
inline constexpr Stick arrows{Key::Left, Key::Right, Key::Up, Key::Down};
} // namespace sticks

/// What one player holds.
enum class Controller : std::uint8_t {
    /// The keys, mouse buttons and on-screen controls of the actions.
    Keys,
    /// Those of the actions that `secondKeys` names, for a second player at one keyboard or screen.
    SecondKeys,
    Gamepad0,
    Gamepad1,
    Gamepad2,
    Gamepad3,
};

/// The name under which an action or stick is bound for `Controller::SecondKeys`.
std::string secondKeys(std::string_view action);

} // namespace skiff
