#pragma once

#include "common/picture.hpp"
#include "formats/atlas.hpp"
#include "pack/aseprite/blend.hpp"

#include <array>
#include <map>
#include <memory>

namespace skiff::tools::aseprite {

/// Pixels or tiles as the file holds them. They are unpacked only to be drawn.
struct StoredImage {
    Vec2i size;
    std::string bytes;
    bool compressed = true;
};

struct Layer {
    enum class Kind : std::uint8_t { Image, Group, Tiles };

    std::string name;
    Kind kind = Kind::Image;
    /// False also for a reference layer, and inside a hidden group.
    bool visible = true;
    bool background = false;
    /// The index of its group; -1 for none.
    int parent = -1;
    BlendMode blend = BlendMode::Normal;
    int opacity = 255;
    std::uint32_t tileset = 0;
};

struct Cel {
    int layer = 0;
    Vec2i position;
    int opacity = 255;
    /// Moves it by this many layers in its frame.
    int zIndex = 0;
    /// Linked cels share one.
    std::shared_ptr<const StoredImage> image;
    /// For a cel of tiles: the bits of a tile's number, and of its x, y and diagonal flips.
    std::array<std::uint32_t, 4> masks{};
};

using Palette = std::array<Color, 256>;

struct SpriteFrame {
    int milliseconds = 100;
    /// By layer.
    std::map<int, Cel> cels;
    std::shared_ptr<const Palette> palette;
};

struct Tileset {
    Vec2i tileSize;
    /// All tiles in one column. Null if they are in another file.
    std::shared_ptr<const StoredImage> image;
};

struct Tag {
    std::string name;
    detail::FrameTag range;
};

struct Slice {
    /// What holds from `frame` until the next key. The centre and the pivot are measured from the corner of
    /// `bounds`.
    struct Key {
        int frame = 0;
        /// Empty while the slice is hidden.
        Rect bounds;
        std::optional<Rect> center;
        std::optional<Vec2> pivot;
    };

    std::string name;
    /// In order of their frames.
    std::vector<Key> keys;
};

struct Sprite {
    std::string path;
    Vec2i size;
    /// 4 for RGBA, 2 for grey and 1 for indexed colour.
    int bytesPerPixel = 4;
    int transparentIndex = 0;
    /// A group is flattened alone first, and then laid on with its own opacity and blend mode.
    bool isolatedGroups = false;
    /// Back to front, each group before what it holds.
    std::vector<Layer> layers;
    std::vector<SpriteFrame> frames;
    std::map<std::uint32_t, Tileset> tilesets;
    std::vector<Tag> tags;
    std::vector<Slice> slices;
    /// How many pixels it takes to draw all frames and slices.
    double work = 0;
};

/// By content, since Adobe's swatches are called ".ase" too.
bool isSprite(std::string_view bytes);

/// Reads an .aseprite or .ase file. Fails on damage, and past the limits in docs/formats.md.
Sprite readSprite(std::string_view bytes, const std::string& path);

/// A frame with its visible layers flattened, as Aseprite shows it. Fails if their pixels are damaged.
Picture flatten(const Sprite& sprite, std::size_t frame);

} // namespace skiff::tools::aseprite
