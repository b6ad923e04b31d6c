// Bodies for the tile layers and object layers of maps.
#include "rigid/state.hpp"
#include "rigid/tile_outline.hpp"
#include "stage/followed_tiles.hpp"

#include <skiff/core/strings.hpp>

namespace skiff {

using detail::rigid::Record;
using detail::rigid::State;
using detail::rigid::TileBlocks;
using detail::rigid::toB2;

namespace {

void layBlock(State& state, Record& record, Vec2i block) {
    b2Body*& body = record.tiles->bodies[block];
    if (body != nullptr) state.world.DestroyBody(std::exchange(body, nullptr));
    const detail::Transform toBody = state.toBody(record);
    const bool mirrored = record.scale.x * record.scale.y < 0;
    for (auto [before, from, to, after] : detail::rigid::outlineOf(
             *record.tiles->grid, block * TileBlocks::side, {TileBlocks::side, TileBlocks::side})) {
        if (!(distance(toBody(from), toBody(to)) > b2_linearSlop / 8 && length(toBody(from)) < 1e6F))
            continue;
        if (body == nullptr) {
            b2BodyDef like;
            like.type = record.body->GetType();
            like.position = record.body->GetPosition();
            like.angle = record.body->GetAngle();
            like.linearVelocity = record.body->GetLinearVelocity();
            like.angularVelocity = record.body->GetAngularVelocity();
            like.userData = record.body->GetUserData();
            body = state.world.CreateBody(&like);
        }
        if (mirrored) {
            std::swap(before, after);
            std::swap(from, to);
        }
        // Box2D's chain is a list of just these.
        b2EdgeShape edge;
        edge.SetOneSided(toB2(toBody(before)), toB2(toBody(from)), toB2(toBody(to)), toB2(toBody(after)));
        b2FixtureDef fixture = detail::rigid::fixtureFor(record.options);
        fixture.shape = &edge;
        fixture.density = 0;
        body->CreateFixture(&fixture);
    }
}

void layStaleBlocks(State& state) {
    for (Record& record : state.records) {
        if (!record.tiles) continue;
        for (const Vec2i block : std::exchange(record.tiles->stale, {})) layBlock(state, record, block);
    }
}

void layOutBlocks(State& state, Record& record) {
    TileBlocks& tiles = *record.tiles;
    for (b2Body* body : tiles.bodies) {
        if (body != nullptr) state.world.DestroyBody(body);
    }
    const auto blocksFor = [](int cells) { return (cells + TileBlocks::side - 1) / TileBlocks::side; };
    tiles.bodies =
        Grid<b2Body*>({blocksFor(tiles.grid->cells.size().x), blocksFor(tiles.grid->cells.size().y)});
    tiles.stale.clear();
    state.shape(record);
}

/// A cell's edges depend on its neighbours, which may be in the next blocks.
void markStale(TileBlocks& tiles, Vec2i cell) {
    for (const Vec2i aside : {Vec2i{-2, -2}, Vec2i{2, -2}, Vec2i{-2, 2}, Vec2i{2, 2}}) {
        const Vec2i block = toCell(toVec2(cell + aside) / TileBlocks::side);
        if (tiles.bodies.contains(block) && std::ranges::count(tiles.stale, block) == 0)
            tiles.stale.push_back(block);
    }
}

/// Of the solid cells around a point on the outline, the one whose middle is nearest.
Vec2i solidCellAt(const State& state, const Record& record, Vec2 point) {
    const TileGrid& grid = *record.tiles->grid;
    const b2Vec2 inBody = record.body->GetLocalPoint(state.toMeters(point));
    const Vec2 local = state.toBody(record).inverse()(Vec2{inBody.x, inBody.y});
    const auto cornerOf = [&](Vec2i cell) { return detail::rigid::cornerOfTile(grid, cell); };
    const detail::Transform lattice{(cornerOf({2, 0}) - grid.position) / 2,
                                    (cornerOf({0, 2}) - grid.position) / 2,
                                    grid.position + grid.tileSize / 2};
    const Vec2i guess = toCell(lattice.inverse()(local));
    Vec2i best = guess;
    float nearest = b2_maxFloat;
    for (int step = 0; step < 16; ++step) {
        const Vec2i cell = guess + Vec2i{step % 4 - 1, step / 4 - 1};
        const float away = length((cornerOf(cell) + grid.tileSize / 2 - local) / grid.tileSize);
        if (grid.cells.valueOr(cell, 0) == 0 || away >= nearest) continue;
        nearest = away;
        best = cell;
    }
    return best + grid.source.firstCell;
}

void markAsTerrain(State& state, Record& record) {
    record.terrain = true;
    state.handlers.standForTiles(record.node);
    if (const Node view = detail::viewAround(record.node); view.alive()) state.handlers.standForTiles(view);
}

} // namespace

void RigidPhysics::addTiles(Node node, TileGrid tiles) {
    if (!node.alive()) return;
    State& state = *state_;
    state.layTiles = layStaleBlocks;
    state.cellAt = solidCellAt;
    Record& record = state.create(node);
    record.options = {.type = BodyType::Static, .layers = tiles.layers};
    record.tiles = std::make_unique<TileBlocks>();
    record.tiles->grid =
        detail::followTiles(node, std::move(tiles), [&state, node](std::optional<Vec2i> cell) {
            Record& changed = *state.find(node);
            state.tilesChanged = true;
            cell ? markStale(*changed.tiles, *cell) : layOutBlocks(state, changed);
        });
    layOutBlocks(state, record);
    markAsTerrain(state, record);
}

void RigidPhysics::addTiles(const TileMapView& view, std::string_view layer,
                            const Function<bool(const TileKind&)>& isSolid) {
    if (const Group group = view.layer(layer); group.alive())
        addTiles(group, detail::solidTilesOf(view, layer, isSolid));
}

void RigidPhysics::addObjects(const TileMapView& view, std::string_view layer) {
    const Group group = view.layer(layer);
    if (!group.alive()) return;
    RigidOptions options{.type = BodyType::Static};
    using Form = MapObject::Shape;
    for (const MapObject& object : view.map().layer(layer)->objects) {
        if (object.shape == Form::Point || object.shape == Form::Text || object.shape == Form::Tile) continue;
        RigidShape& shape = options.shapes.emplace_back(RigidShape::of(object));
        for (Vec2& point : shape.points) point += object.position;
        // Cut into convex pieces, a hill would have seams.
        if (object.shape == Form::Polygon) shape.kind = RigidShape::Kind::Loop;
    }
    if (options.shapes.empty())
        return state_->warn(concat("The map layer \"", layer, "\" has no shapes to make solid"));
    add(group, std::move(options));
    markAsTerrain(*state_, *state_->find(group));
}

} // namespace skiff
