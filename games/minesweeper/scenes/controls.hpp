#pragma once

#include "minesweeper/scenes/marks.hpp"

#include <skiff/input/input.hpp>

namespace kit {
class Screen;
}

namespace mines {

/// What the player asked of a cell. What the first two do depends on the dig/flag switch.
enum class Intent : std::uint8_t { Primary, LongPress, Dig, Flag, Chord };

/// Turns the mouse, fingers, keys and gamepads into intents, and into moves of the cursor.
class Controls {
public:
    using Handler = skiff::Function<void(Intent intent, Vec2i cell)>;

    /// With no handler the board can only be looked at, and the arrow keys are left to the screen.
    Controls(kit::Screen& screen, Viewport& viewport, Marks& marks, Handler handler);
    Controls(const Controls&) = delete;
    Controls& operator=(const Controls&) = delete;

    void update();

    /// Whether a long press on a cell would set a flag, which is then shown above the finger.
    skiff::Function<bool(Vec2i cell)> longPressFlags;

private:
    void hover(const skiff::PointerEvent& event);
    void onGesture(const skiff::ViewGesture& gesture);
    void onPress(const skiff::Press& press);
    void moveCursor(Vec2i step);
    void ask(Intent intent, std::optional<Vec2i> cell);
    void release();

    kit::Screen* screen_;
    Viewport* viewport_;
    Marks* marks_;
    Handler handler_;
};

} // namespace mines
