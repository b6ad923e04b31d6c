#pragma once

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

/// All that has been loaded, by key, for every scene. Asking for an unknown key or name reports it, with the
/// nearest match, and gives an empty value. For a frame, that draws a magenta box.
class Assets {
public:
    /// \cond
    explicit Assets(detail::AssetStore& store) : store_(&store) {}
    /// \endcond

    /// True once `key` has loaded.
    bool has(std::string_view key) const;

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
