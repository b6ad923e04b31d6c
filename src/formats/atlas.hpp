#pragma once

#include <skiff/core/geometry.hpp>
#include <skiff/core/result.hpp>

#include <cstdint>
#include <cstdlib>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace skiff::detail {

struct AtlasPage {
    /// The picture's path, resolved against the atlas's. If it is missing, try `Atlas::fallbackImage`.
    std::string image;
    /// In pixels; zero if the file does not say.
    Vec2i size;
    /// Pixels to a game unit.
    float scale = 1;
};

/// The fixed edges of a nine-slice picture.
struct AtlasBorders {
    float left = 0;
    float top = 0;
    float right = 0;
    float bottom = 0;
};

/// All lengths are in the pixels of its page: divide by the page's scale for game units.
struct AtlasFrame {
    std::string name;
    int page = 0;
    /// Where it lies on the page. If it is rotated, this width is the picture's height.
    Rect area;
    /// Stored turned a quarter clockwise: the picture's top-left corner is at the area's top right.
    bool rotated = false;
    /// The picture's size before trimming.
    Vec2 sourceSize;
    /// Where the stored part's top-left corner is in the untrimmed picture.
    Vec2 trimOffset;
    /// As a share of `sourceSize`.
    std::optional<Vec2> pivot;
    /// Measured from the edges of the untrimmed picture.
    std::optional<AtlasBorders> borders;
    /// How long it shows in a tag; zero if the file does not say.
    float seconds = 0;
};

struct AtlasAnimation {
    struct Step {
        /// A name, since the frame may be in a related file.
        std::string frame;
        /// Zero if the file does not say.
        float seconds = 0;
        /// The frame's place in this file, where names may repeat; -1 to go by the name.
        int index = -1;
    };

    std::string name;
    /// One cycle in playing order, with reverse and ping-pong already unrolled. A ping-pong that ends is one
    /// cycle.
    std::vector<Step> steps;
    /// How many cycles to play; zero for no end.
    int repeat = 0;
};

struct Atlas {
    std::vector<AtlasPage> pages;
    std::vector<AtlasFrame> frames;
    std::vector<AtlasAnimation> animations;
    /// Resolved paths of the other files of a multi-pack. Each of those names this one in turn.
    std::vector<std::string> related;
    /// The atlas's own path with ".png". Files renamed after export often name a picture that is gone.
    std::string fallbackImage;
};

/// An Aseprite tag over the frames `from` to `to`, both included.
struct FrameTag {
    int from = 0;
    int to = 0;
    bool reverse = false;
    bool pingPong = false;
    /// Zero for no end. Each leg of a ping-pong is one.
    int repeat = 0;

    std::int64_t stepCount() const {
        const std::int64_t last = to - from;
        return pingPong && last > 0 ? last * (repeat > 0 ? repeat : 2) + (repeat > 0 ? 1 : 0) : last + 1;
    }
    int frameAt(int step) const {
        const int last = to - from;
        const int along = last == 0 ? 0 : last - std::abs(step % (2 * last) - last);
        return reverse ? to - along : from + along;
    }
    /// For `AtlasAnimation::repeat`.
    int cycles() const { return pingPong && to > from && repeat > 0 ? 1 : repeat; }
};

inline constexpr std::int64_t maxAnimationSteps = 1'000'000;

/// Reads TexturePacker's JSON (hash, array, Phaser's multi-page, PixiJS's) and Aseprite's.
///
/// The asset step writes two things more: a frame beside "textures" names its "page", and an animation may be
/// `{"frames": [NAME...], "durations": [MILLISECONDS...], "repeat": CYCLES}`.
Result<Atlas> parseAtlas(std::string_view bytes, std::string_view path);

} // namespace skiff::detail
