// Shows the map that ?map= names, for the browser tests. With ?fill, it covers the view with its first tile.
#include <skiff/nodes/tile_map_view.hpp>
#include <skiff/skiff.hpp>

using namespace skiff;

namespace {

class Viewer : public Scene {
    void preload(Loader& load) override { load.tileMap("map", system().parameter("map")); }

    void create() override {
        TileMap map = assets().tileMap("map");
        const bool fill = !system().parameter("fill").empty();
        if (fill) map.layers = {{.tiles = Grid<Tile>({50, 50}, Tile{1})}};
        const TileMapView view(*this, std::move(map));
        view.setScale(fill ? 2.37F : view.map().properties["zoom"].real(10));
        if (fill) view.teleport({-3.4F, -5.7F});
    }
};

} // namespace

int main(int argc, char** argv) {
    return run<Viewer>({.id = "map-viewer", .scale = Scale::Resize}, argc, argv);
}
