#include "sokoban/scenes/commands.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace sokoban {
namespace {

using skiff::Key;
using skiff::Pad;

constexpr std::array stepActions = {"sokoban.left", "sokoban.up", "sokoban.right", "sokoban.down"};
constexpr std::array lookControls = {Pad::RightStickLeft, Pad::RightStickUp, Pad::RightStickRight,
                                     Pad::RightStickDown};

Command shortcutFor(char32_t character, bool shift) {
    if (character == U'z') return {shift ? Command::Redo : Command::Undo};
    if (character == U'y') return {Command::Redo};
    return {character == U'c' ? Command::Copy : Command::None};
}

} // namespace

std::vector<kit::Action> actions() {
    return {{stepActions[0], {Key::Left, Key::A, Pad::Left, Pad::LeftStickLeft}},
            {stepActions[2], {Key::Right, Key::D, Pad::Right, Pad::LeftStickRight}},
            {stepActions[1], {Key::Up, Key::W, Pad::Up, Pad::LeftStickUp}},
            {stepActions[3], {Key::Down, Key::S, Pad::Down, Pad::LeftStickDown}},
            {"sokoban.undo", {Key::Z, Key::Backspace, Pad::West}},
            {"sokoban.redo", {Key::X, Pad::North}},
            {"sokoban.restart", {Key::Space, Key::R, Pad::LeftShoulder}},
            {"sokoban.hint", {Key::H, Pad::RightShoulder}},
            {"sokoban.choose", {Key::Enter, Pad::South}},
            {"sokoban.zoomIn", {Key::Equal, Key::NumpadAdd, Pad::RightTrigger}},
            {"sokoban.zoomOut", {Key::Minus, Key::NumpadSubtract, Pad::LeftTrigger}}};
}

Command commandFor(const skiff::Input& input, const skiff::Press& press) {
    if (input.command()) return shortcutFor(press.character, input.shift());
    const auto is = [&](std::string_view action) {
        const auto controls = input.bindings(action);
        return std::find(controls.begin(), controls.end(), press.control) != controls.end();
    };
    for (std::size_t i = 0; i < directions.size(); ++i) {
        if (is(stepActions[i])) return {input.shift() ? Command::Look : Command::Step, directions[i]};
        if (press.control == lookControls[i]) return {Command::Look, directions[i]};
    }
    if (is("sokoban.undo")) return {Command::Undo};
    if (is("sokoban.redo")) return {Command::Redo};
    if (press.repeat) return {};
    if (is("sokoban.restart")) return {Command::Restart};
    if (is("sokoban.hint")) return {Command::Hint};
    return {is("sokoban.choose") ? Command::Choose : Command::None};
}

std::optional<Direction> SwipeReader::read(const skiff::ViewGesture& gesture) {
    if (gesture.kind == skiff::ViewGesture::Press) {
        anchor_ = gesture.start;
        last_.reset();
    }
    if (gesture.kind != skiff::ViewGesture::Stroke) return std::nullopt;
    const skiff::Vec2 way = gesture.screen - anchor_;
    // A turn must be deliberate, since a thumb draws an arc.
    if (length(way) < (last_ ? 48.0F : 16.0F)) return std::nullopt;
    const float across = std::abs(way.x);
    const float down = std::abs(way.y);
    if (last_ && std::max(across, down) < 3 * std::min(across, down)) {
        anchor_ = gesture.screen;
        return std::nullopt;
    }
    const Direction sideways = way.x < 0 ? Direction::Left : Direction::Right;
    const Direction direction = across > down ? sideways : (way.y < 0 ? Direction::Up : Direction::Down);
    anchor_ = gesture.screen;
    if (last_ == direction) return std::nullopt;
    last_ = direction;
    return direction;
}

} // namespace sokoban
