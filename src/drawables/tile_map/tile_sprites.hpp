#pragma once

#include "render/brush.hpp"

#include <skiff/assets/assets.hpp>
#include <skiff/formats/tile_map.hpp>

namespace skiff::detail {

/// How each kind of tile is drawn, worked out once for many cells.
class TileSprites {
public:
    struct TileSprite {
        /// Null if it draws nothing.
        const FrameData* frame = nullptr;
        /// Its picture was not found. `frame` is null then.
        bool missing = false;
        /// The part of the frame that the tile is cut from.
        Rect area;
        Vec2 size;
        Vec2 offset;
        /// The part of `size` that is not trimmed away, and its texture coordinates.
        Rect shown;
        QuadUvs uvs{};
        /// The kind to draw now: itself, or a step of its animation.
        int current = 0;
        /// The sampling that `uvs` were made for.
        float madeFor = -1;
    };

    TileSprites(const TileMap& map, const Assets& assets);

    /// The most that any tile reaches out of its cell, on any side.
    float reach() const { return reach_; }

    /// Readies the sprites for one layer of one frame.
    void prepare(const TileMap& map, const Brush& brush, Duration time);

    /// What to draw for a tile; null for nothing.
    const TileSprite* shown(Tile tile) {
        if (static_cast<std::size_t>(tile.id) >= sprites_.size()) return nullptr;
        TileSprite& sprite =
            sprites_[static_cast<std::size_t>(sprites_[static_cast<std::size_t>(tile.id)].current)];
        if (sprite.frame == nullptr) return nullptr;
        if (sprite.madeFor != sampling_) cut(sprite);
        return &sprite;
    }

    /// The same, but also null if `shown` has work to do first.
    [[gnu::always_inline]] const TileSprite* ready(Tile tile) const {
        if (static_cast<std::size_t>(tile.id) >= sprites_.size()) return nullptr;
        const TileSprite& sprite =
            sprites_[static_cast<std::size_t>(sprites_[static_cast<std::size_t>(tile.id)].current)];
        return sprite.madeFor == sampling_ ? &sprite : nullptr;
    }

    bool anyMissing() const { return anyMissing_; }
    /// Whether a tile's picture was not found.
    bool missing(Tile tile) const {
        const auto id = static_cast<std::size_t>(tile.id);
        return id < sprites_.size() && sprites_[static_cast<std::size_t>(sprites_[id].current)].missing;
    }

    /// A kind's own sprite, whatever its animation; null if it has no picture.
    const TileSprite* still(Tile tile) const;

private:
    void cut(TileSprite& sprite) const;
    void animate(const TileMap& map, Duration time);

    std::vector<TileSprite> sprites_;
    std::vector<std::size_t> animated_;
    Duration animatedAt_{-1};
    float reach_ = 0;
    /// Device pixels for one unit, or 0 when they line up exactly with units.
    float sampling_ = 0;
    bool pixelArt_ = false;
    bool anyMissing_ = false;
};

/// The corners of `part`, a piece of a picture of `size`, after a tile's flips. They stay in the picture's
/// order.
std::array<Vec2, 4> flippedCorners(const Rect& part, Vec2 size, Tile tile, bool hexagonal);

} // namespace skiff::detail
