#pragma once

#include "scene/node_store.hpp"

#include <skiff/physics/tile_grid.hpp>

namespace skiff::detail {

/// A piece of a caster's edge. Seen from `from` toward `to`, the caster lies to the right on the screen.
struct ShadowEdge {
    Vec2 from;
    Vec2 to;
};

/// The outer edges of solid tiles, worked out a block of cells at a time as lights come near.
class TileEdges {
public:
    explicit TileEdges(TileGrid grid);

    /// Calls `visit` with lists of edges, among which are all that lie in `area`.
    void forEachNear(const Rect& area, const Function<void(std::span<const ShadowEdge>)>& visit);

private:
    static constexpr int blockSide = 8;

    struct Block {
        bool known = false;
        std::vector<ShadowEdge> edges;
    };

    Vec2 cornerOf(Vec2i cell) const;
    std::span<const Collider> piecesOf(Vec2i cell) const;
    /// Whether a point in or beside a cell is solid.
    bool isSolid(Vec2 point, Vec2i beside) const;
    void fill(Block& block, Vec2i first) const;

    TileGrid grid_;
    Collider whole_;
    /// From a point to the cell whose corner it is, but for odd rows' and columns' shifts.
    Transform toCells_;
    Grid<Block> blocks_;
};

/// All that blocks a scene's lights.
class Casters {
public:
    /// `tiles` gives them in `node`'s coordinates, and is asked again when `revision` changes.
    void addTiles(Node node, Node owner, Function<TileGrid()> tiles, Function<std::uint64_t()> revision);
    void addShape(Node node);
    void remove(Node node);
    bool empty() const { return tiles_.empty() && shapes_.empty(); }

    /// Finds where the casters are drawn. `brush` is in the coordinates of `here`.
    void locate(const Brush& brush, NodeRef here);
    /// The edges, in pixels, that are within `radius` of a light and face away from it. They last until the
    /// next call.
    std::span<const ShadowEdge> farEdges(Vec2 light, float radius);

private:
    struct Tiles {
        Node node;
        Node owner;
        Function<TileGrid()> make;
        Function<std::uint64_t()> revision;
        std::uint64_t madeFor = 0;
        std::unique_ptr<TileEdges> edges;
        Transform toPixels;
    };

    /// A shape's corners in `corners_`, clockwise.
    struct Outline {
        std::size_t first;
        std::size_t count;
        Rect box;
    };

    void locateShape(NodeRef node, const Transform& toPixels, float progress);
    void addIfFar(ShadowEdge edge, Vec2 light, float radius);

    std::vector<Tiles> tiles_;
    std::vector<Node> shapes_;
    std::vector<Outline> outlines_;
    std::vector<Vec2> corners_;
    std::vector<Vec2> scratch_;
    std::vector<ShadowEdge> found_;
};

/// The alpha that a node is drawn with, by its own and its groups'; 0 if it or one of them is hidden.
float shownAlpha(Node node);

} // namespace skiff::detail
