#pragma once

#include "render/brush.hpp"

#include <skiff/assets/assets.hpp>
#include <skiff/formats/tile_map.hpp>

namespace skiff::detail {

/// How each kind of tile is drawn, worked out once for many cells.
class TileLooks {
public:
    struct Look {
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

    TileLooks(const TileMap& map, const Assets& assets);

    /// The most that any tile reaches out of its cell, on any side.
    float reach() const { return reach_; }

    /// Readies the looks for one layer of one frame.
    void prepare(const TileMap& map, const Brush& brush, Duration time);

    /// What to draw for a tile; null for nothing.
    const Look* shown(Tile tile) {
        if (static_cast<std::size_t>(tile.id) >= looks_.size()) return nullptr;
        Look& look = looks_[static_cast<std::size_t>(looks_[static_cast<std::size_t>(tile.id)].current)];
        if (look.frame == nullptr) return nullptr;
        if (look.madeFor != sampling_) cut(look);
        return &look;
    }

    bool anyMissing() const { return anyMissing_; }
    /// Whether a tile's picture was not found.
    bool missing(Tile tile) const {
        const auto id = static_cast<std::size_t>(tile.id);
        return id < looks_.size() && looks_[static_cast<std::size_t>(looks_[id].current)].missing;
    }

    /// A kind's own look, whatever its animation; null if it has no picture.
    const Look* still(Tile tile) const;

private:
    void cut(Look& look) const;
    void animate(const TileMap& map, Duration time);

    std::vector<Look> looks_;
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
