#pragma once

#include <skiff/assets/assets.hpp>
#include <skiff/core/function.hpp>
#include <skiff/nodes/node.hpp>

#include <string_view>

namespace skiff {

/// Where pointers hit a sprite.
enum class HitArea : std::uint8_t {
    Box,
    /// Where the frame that it shows has an opacity of a tenth or more. A nine-slice, a repeating sprite and
    /// a canvas keep their box.
    OpaquePixels,
};

/// A node that shows a frame.
class Sprite : public Node {
public:
    /// \cond
    static constinit inline detail::NodeKind kind;
    /// \endcond

    Frame frame() const;
    /// Shows a frame and stops any animation. A sprite takes the size of its frame until it is given one.
    void setFrame(Frame frame) const;
    /// The same, for a frame of the sprite's own atlas or sprite sheet.
    void setFrame(std::string_view name) const;
    void setFrame(int index) const;

    /// Mirrors the picture about its frame's pivot, so that a figure turns on the spot. After `setOrigin`, it
    /// mirrors it inside the sprite's box.
    void setFlip(bool horizontal, bool vertical = false) const;
    /// For a repeating sprite: the point of the pattern that is at its top-left corner.
    void setScroll(Vec2 offset) const;

    void setHitArea(HitArea area) const;

    /// Plays an animation of the sprite's own atlas or sprite sheet, unless it is playing already. `onEnd` is
    /// called when one that does not loop has shown its last frame for its time.
    void play(std::string_view animation, Function<void()> onEnd = {}) const;
    /// Calls `handler` each time that an animation comes to one of its steps, counting from 0, as for a
    /// footfall or the blow of a sword. No step is skipped, however short. It lasts as long as the sprite.
    void onFrame(std::string_view animation, int step, Function<void()> handler) const;
    /// The name of the animation that is playing; empty if none is.
    std::string_view playing() const;
    /// Stays on the present frame.
    void stop() const;
};

} // namespace skiff
