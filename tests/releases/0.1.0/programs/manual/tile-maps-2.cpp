#include <skiff/nodes/tile_map_view.hpp>

using namespace skiff;

TileMapView addMeadow(Stage& stage) {
    TileMap map{.size = {100, 100}, .tileSize = {32, 32}};
    const Tile grass = map.addKind({.image = "art", .frame = "grass"});
    const Tile rock = map.addKind({.image = "sheet", .area = {64, 0, 32, 32}});
    map.layers.push_back({.name = "ground", .tiles = Grid<Tile>(map.size, grass)});

    const TileMapView view(stage, std::move(map));
    view.setTile("ground", {3, 4}, rock);
    return view;
}
