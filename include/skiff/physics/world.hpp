#pragma once

#include <skiff/core/function.hpp>
#include <skiff/core/hasher.hpp>
#include <skiff/physics/body.hpp>
#include <skiff/physics/tile_grid.hpp>

#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace skiff {

/// The settings of a World.
struct WorldOptions {
    /// Units a second gained each second. Bodies stand on and ride each other only while its y is positive.
    Vec2 gravity{};
    /// Walls that keep dynamic bodies in. The default is as far as anything can go.
    Rect bounds{-1e6F, -1e6F, 2e6F, 2e6F};
};

/// Arcade physics for upright boxes, as a plain value: a copy is a snapshot, and equal calls give equal
/// results on every host. Assigning a world over an earlier copy of itself allocates nothing.
///
/// Given a body that it does not contain, a setter does nothing and a getter gives the default.
class World {
public:
    explicit World(const WorldOptions& options = {});
    World(const World& other);
    World& operator=(const World& other);
    ~World();

    WorldOptions options() const;
    void setOptions(const WorldOptions& options);

    /// Adds a body. A dynamic one that is put inside a solid leaves it by the shortest way at the next step.
    BodyId add(const BodyOptions& options);
    /// Adds a layer of tiles. Of its options as a body, only bounce, layers, mask and value can change, and
    /// only `teleport` moves it.
    BodyId addTiles(TileGrid tiles);
    /// Changes the kind of one tile. Does nothing outside the grid.
    void setTile(BodyId tiles, Vec2i cell, std::uint16_t kind);
    /// Gives one tile pieces of its own, measured as in `TileGrid::kinds`.
    void setTilePieces(BodyId tiles, Vec2i cell, std::span<const Collider> pieces);
    /// Swaps the whole grid for another. The body keeps its ID and options.
    void replaceTiles(BodyId tiles, TileGrid grid);
    void remove(BodyId body);
    bool contains(BodyId body) const;

    /// A body's options, with its present box and velocity.
    BodyOptions options(BodyId body) const;
    /// Changes anything about a body. A change of its box is a teleport.
    void setOptions(BodyId body, const BodyOptions& options);
    Rect box(BodyId body) const;
    /// Units a second. After a step that obeyed `moveTo`, how fast the body really went.
    Vec2 velocity(BodyId body) const;
    void setVelocity(BodyId body, Vec2 velocity);

    /// Sends a body's top-left corner to `position` during the next step, in place of its velocity. It
    /// collides, pushes and carries on the way.
    void moveTo(BodyId body, Vec2 position);
    /// Puts a body's top-left corner at `position` now, meeting nothing on the way.
    void teleport(BodyId body, Vec2 position);
    /// Lets a dynamic body fall into one-way platforms during the next step.
    void dropThrough(BodyId body);
    /// Takes a body back to where it was at an `Overlap::fraction` of the last step, and ends its velocity.
    void stopAt(BodyId body, float fraction);

    /// Advances by one tick.
    void step();

    /// The pairs that pressed on each other in the last step, each once. Valid until the next step.
    std::span<const Contact> contacts() const;
    /// What sensors met in the last step, in order of impact; each pair once. Valid until the next step.
    std::span<const Overlap> overlaps() const;
    /// Where a dynamic body pressed on something in the last step. Standing counts as pressing below.
    Touching touching(BodyId body) const;
    /// What a dynamic body stands on and rides; none in the air or on the world's bounds.
    BodyId ground(BodyId body) const;

    /// Whether a body, shifted by `offset`, would be within the bounds and inside nothing that it collides
    /// with. One-way platforms are never in the way.
    bool fits(BodyId body, Vec2 offset) const;
    /// The first body or tile on a layer in `mask` that the line meets. It ignores sensors, what it starts
    /// inside, and one-way platforms except from above.
    std::optional<RayHit> raycast(Vec2 from, Vec2 to, Layers mask = allLayers) const;
    /// Replaces `found` with the bodies on a layer in `mask` that share area with a shape, by rising index.
    void query(const Rect& area, std::vector<BodyId>& found, Layers mask = allLayers) const;
    void query(const Circle& area, std::vector<BodyId>& found, Layers mask = allLayers) const;
    /// Calls `visit` with each body and each piece of a tile near `area`, for drawing them. It must not
    /// change the world.
    void forEachCollider(const Rect& area, const Function<void(BodyId, const Collider&)>& visit) const;

    /// Adds all that decides the world's future to a hash.
    void hash(Hasher& hasher) const;

private:
    friend struct detail::physics::State;
    std::unique_ptr<detail::physics::State> state_;
};

} // namespace skiff
