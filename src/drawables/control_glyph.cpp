#include "drawables/control_glyph.hpp"

#include <skiff/core/strings.hpp>

#include <array>
#include <utility>

namespace skiff::detail {
namespace {

/// Where the name of an arrow key, a stick's direction or a face button points; else zero.
Vec2 pointingOf(std::string_view name) {
    if (name.starts_with("Pad")) name.remove_prefix(3);
    if (const std::size_t stick = name.find("Stick"); stick != std::string_view::npos)
        name.remove_prefix(stick + 5);
    if (name == "Up" || name == "North") return {0, -1};
    if (name == "Down" || name == "South") return {0, 1};
    if (name == "Left" || name == "West") return {-1, 0};
    return {name == "Right" || name == "East" ? 1.0F : 0.0F, 0};
}

/// Makers print other letters on these, but all put them in a diamond.
bool isFaceButton(Control control) {
    return control == Pad::South || control == Pad::East || control == Pad::West || control == Pad::North;
}

} // namespace

std::optional<Control> controlToShow(const Input& input, std::string_view action) {
    const Device used = input.device();
    const std::span<const Control> controls = input.bindings(action);
    if (used == Device::Touch || controls.empty()) return std::nullopt;
    // A player with a mouse has a keyboard too, and the picture should not change with each move between
    // them.
    for (const Control control : controls) {
        if ((control.device() == Device::Gamepad) == (used == Device::Gamepad)) return control;
    }
    return controls.front();
}

std::string capLabel(Control control) {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 24> shortNames{{
        {"Escape", "Esc"},
        {"Minus", "-"},
        {"Equal", "="},
        {"BracketLeft", "["},
        {"BracketRight", "]"},
        {"Backslash", "\\"},
        {"Semicolon", ";"},
        {"Quote", "'"},
        {"Backquote", "`"},
        {"Comma", ","},
        {"Period", "."},
        {"Slash", "/"},
        {"Control", "Ctrl"},
        {"Shift", "Shift"},
        {"Alt", "Alt"},
        {"Meta", "Meta"},
        {"PadLeftShoulder", "L1"},
        {"PadRightShoulder", "R1"},
        {"PadLeftTrigger", "L2"},
        {"PadRightTrigger", "R2"},
        {"PadLeftStickPress", "L3"},
        {"PadRightStickPress", "R3"},
        {"PadSelect", "Select"},
        {"PadStart", "Start"},
    }};
    const std::string name = control.name();
    if (control.device() == Device::Mouse || pointingOf(name) != Vec2{}) return {};
    for (const auto& [start, label] : shortNames) {
        if (name.starts_with(start)) return std::string(label);
    }
    if (name.starts_with("Digit")) return name.substr(5);
    return name.starts_with("Numpad") ? concat("Num ", name.substr(6)) : name;
}

void paintControl(const Painter& painter, const Rect& box, std::optional<Control> control, bool labelled,
                  Color color) {
    const float unit = box.height;
    const Vec2 middle = box.center();
    const ShapeStyle solid{.fill = color};
    ShapeStyle cap{.fill = color.withAlpha(0.16F * static_cast<float>(color.a) / 255),
                   .stroke = color,
                   .strokeWidth = unit * 0.06F,
                   .cornerRadius = unit * 0.2F};
    const std::string name = control ? control->name() : "";
    const Vec2 pointing = pointingOf(name);

    if (labelled) {
        painter.rectangle(box, cap);
    } else if (!control) {
        painter.circle({middle, unit * 0.45F}, cap);
        painter.circle({middle, unit * 0.2F}, solid);
    } else if (control->device() == Device::Mouse) {
        cap.cornerRadius = unit * 0.32F;
        painter.rectangle(Rect::around(middle, {unit * 0.72F, unit}), cap);
        const float side = *control == MouseButton::Left ? -1 : (*control == MouseButton::Right ? 1 : 0);
        painter.rectangle(Rect::around(middle + Vec2{side * 0.15F, -0.2F} * unit, Vec2{0.22F, 0.36F} * unit),
                          {.fill = color, .cornerRadius = unit * 0.1F});
    } else if (isFaceButton(*control)) {
        for (const Vec2 way : {Vec2{0, -1}, Vec2{1, 0}, Vec2{0, 1}, Vec2{-1, 0}})
            painter.circle({middle + way * (unit * 0.33F), unit * (way == pointing ? 0.2F : 0.16F)},
                           way == pointing ? solid : cap);
    } else {
        if (name.find("Stick") != std::string::npos) cap.cornerRadius = unit / 2;
        painter.rectangle(box, cap);
        const Vec2 ahead = pointing * (unit * 0.22F);
        const Vec2 across{ahead.y, -ahead.x};
        const std::array arrow{middle + ahead, middle - ahead * 0.7F + across,
                               middle - ahead * 0.7F - across};
        painter.polygon(arrow, solid);
    }
}

} // namespace skiff::detail
