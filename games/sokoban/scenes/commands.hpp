#pragma once

#include "kit/game_info.hpp"
#include "sokoban/rules/direction.hpp"

#include <skiff/input/input.hpp>
#include <skiff/nodes/pan_zoom.hpp>

#include <cstdint>
#include <optional>
#include <vector>

namespace sokoban {

/// What a key or a gamepad control asks for.
struct Command {
    enum Kind : std::uint8_t { None, Step, Look, Choose, Undo, Redo, Restart, Hint, Copy };

    Kind kind = None;
    /// For `Step`, and for `Look`, which moves the cursor.
    Direction direction = Direction::Down;
};

/// The actions that the player can rebind, with their first controls.
std::vector<kit::Action> actions();

Command commandFor(const skiff::Input& input, const skiff::Press& press);

/// Turns a drag into steps: one as soon as it has a direction, and one more at each turn.
class SwipeReader {
public:
    std::optional<Direction> read(const skiff::ViewGesture& gesture);

private:
    skiff::Vec2 anchor_;
    std::optional<Direction> last_;
};

} // namespace sokoban
