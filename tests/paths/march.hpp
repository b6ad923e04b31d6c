#pragma once

#include <skiff/core/random.hpp>
#include <skiff/paths/flow_field.hpp>
#include <skiff/physics/world.hpp>

namespace skiff {

/// What `marchThroughRubble` gives on every host.
inline constexpr std::uint64_t marchHash = 12558922389971932904U;

/// Leads a crowd over rubble by a flow field and shoots through it, and hashes the bodies and the impacts. It
/// gives 1 if any member is left behind.
inline std::uint64_t marchThroughRubble(std::uint64_t seed = 1, float size = 13) {
    Random random(seed);
    TileGrid tiles{.tileSize = {16, 16}, .cells = Grid<std::uint16_t>({14, 10})};
    for (std::uint16_t& cell : tiles.cells) cell = random.chance(0.25F) ? 1 : 0;
    tiles.cells[{12, 5}] = 0;
    const PathGrid ground(tiles.cells, [](int kind) { return kind == 0 ? 1 : impassable; }, tiles.tileSize);
    FlowField flow;
    flow.update(ground, {ground.centerOf({12, 5})});
    World world({.bounds = {0, 0, 224, 160}});
    world.addTiles(tiles);
    std::vector<BodyId> foes;
    tiles.cells.forEachCell([&](Vec2i cell) {
        if (cell.x < 6 && flow.cost(cell) < 1000)
            foes.push_back(
                world.add({.box = Rect::around(ground.centerOf(cell), {size, size}), .crowd = true}));
    });

    Hasher hasher;
    for (int tick = 0; tick < 2000 && !foes.empty(); ++tick) {
        for (const BodyId foe : foes) world.setVelocity(foe, flow.direction(world.box(foe).center()) * 90);
        const BodyId shot = world.add({.box = {0, 80, 3, 3},
                                       .velocity = {9000, random.real(-4000, 4000)},
                                       .sensor = true,
                                       .round = true});
        world.step();
        for (const Overlap& met : world.overlaps()) hasher.add(met.other.index, met.point, met.normal);
        world.remove(shot);
        world.hash(hasher);
        std::erase_if(foes, [&](BodyId foe) {
            if (flow.costAt(world.box(foe).center()) == 0) world.remove(foe);
            return !world.contains(foe);
        });
    }
    return foes.empty() ? hasher.value() : 1;
}

} // namespace skiff
