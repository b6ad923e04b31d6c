#pragma once

#include <skiff/nodes/lighting.hpp>
#include <skiff/nodes/tile_map_view.hpp>
#include <skiff/skiff.hpp>

namespace gallery {
using namespace skiff;

/// A lamp that follows the pointer and a turning beam, over a floor with a normal map. Tiles and shapes cast
/// shadows.
class Lights : public Scene {
    void create() override {
        // The floor's stones are domes, which lean away from their middles.
        Grid<Color> normals({40, 40});
        normals.forEachCell([&](Vec2i at) {
            const auto lean = [](int offset) {
                return static_cast<std::uint8_t>(128 + offset * offset * offset / 100);
            };
            normals[at] = {lean(at.x - 20), lean(20 - at.y), 255};
        });
        assets().addImage("stone-normals", normals);
        add.repeating(size() / 2, size(), assets().addImage("stone", Grid<Color>({40, 40}, rgb(0x9a9488))));

        assets().addImage("wall", Grid<Color>({40, 40}, rgb(0x5b6394)));
        TileMap map{.size = {12, 12},
                    .tileSize = {40, 40},
                    .layers = {{.name = "walls", .tiles = Grid<Tile>({12, 12})}}};
        const Tile wall = map.addKind({.image = "wall"});
        for (const Vec2i cell : {Vec2i{2, 2}, {3, 2}, {2, 3}, {8, 3}, {8, 8}, {9, 8}, {9, 7}})
            map.layers[0].tiles[cell] = wall;
        const Shape post = add.circle({150, 340}, 22, {.fill = rgb(0xc2364b)});

        Lighting& lighting = use<Lighting>().setAmbient(rgb(0x1c2038)).setNormalMap("stone", "stone-normals");
        lighting.castShadows(TileMapView(*this, map), "walls").castShadows(post);
        const Light lamp =
            add.light({230, 250}, {.radius = 320, .color = rgb(0xffd9a0), .intensity = 1.2F, .softness = 14});
        onPointer([lamp](const PointerEvent& event) { lamp.setPosition(event.position); });
        const Light beam = add.light({420, 60}, {.radius = 520, .color = rgb(0x4fd6e8), .cone = 40_deg});
        beam.setRotation(95_deg);
        tween(beam).rotation(175_deg).over(3s).ease(Ease::SineInOut).yoyo().repeat(forever);
    }
};

} // namespace gallery
