#pragma once

#include <skiff/core/color.hpp>
#include <skiff/core/grid.hpp>
#include <skiff/core/time.hpp>
#include <skiff/render/frame.hpp>

#include <string_view>
#include <vector>

namespace skiff {

class Json;
struct TileMap;

namespace detail {
class AssetStore;
} // namespace detail

/// A sequence of frames for `Sprite::play`.
struct Animation {
    struct Step {
        Frame frame;
        Duration time = 100ms;
    };

    std::vector<Step> steps;
    bool loop = true;
};

/// Colours that run into each other across a square picture.
struct Gradient {
    struct Stop {
        /// From 0 to 1, and not less than the stop's before it.
        float at = 0;
        Color color;
    };

    std::vector<Stop> stops;
    /// Where 0 and 1 lie, from {0, 0} (top-left) to {1, 1}.
    Vec2 from{0, 0};
    Vec2 to{1, 0};
    /// Makes it rings around `from`.
    bool radial = false;
};

/// All that has been loaded, by key, for every scene. Asking for an unknown key or name reports it, with the
/// nearest match, and gives an empty value. For a frame, that draws a magenta box.
class Assets {
public:
    /// \cond
    explicit Assets(detail::AssetStore& store) : store_(&store) {}
    /// \endcond

    /// True once `key` has loaded.
    bool has(std::string_view key) const;
    /// Frees a key's pictures, sound or data, but for what other keys share. Whatever still shows its frames
    /// is magenta until the same file is loaded again, and references to its data end. Fonts stay.
    void unload(std::string_view key);

    /// Makes an image of pixels, one to a unit, and returns its frame. Given the same key and size again, it
    /// changes the picture wherever that is shown. Its sides must be from 1 to 4,096.
    Frame addImage(std::string_view key, const Grid<Color>& pixels);
    /// A picture of a gradient, 256 units a side, for `ShapeStyle::picture` or any sprite. Each different one
    /// is made once and kept.
    Frame gradient(const Gradient& gradient);

    /// A frame of an atlas by name. With no name: an image, or the first frame.
    Frame frame(std::string_view key, std::string_view name = {}) const;
    /// A frame of a sprite sheet or atlas by number, from 0.
    Frame frame(std::string_view key, int index) const;
    /// All frames of an atlas or sprite sheet in order, or those whose names start with `prefix`.
    std::vector<Frame> frames(std::string_view key, std::string_view prefix = {}) const;

    /// An animation that the atlas defines, or that `addAnimation` gave it.
    const Animation& animation(std::string_view key, std::string_view name) const;
    /// Names an animation of an atlas or sprite sheet, replacing any of that name.
    void addAnimation(std::string_view key, std::string_view name, Animation animation);

    /// What `Loader::text` or `Loader::bytes` loaded.
    std::string_view text(std::string_view key) const;
    const Json& json(std::string_view key) const;
    const TileMap& tileMap(std::string_view key) const;

private:
    detail::AssetStore* store_;
};

} // namespace skiff
