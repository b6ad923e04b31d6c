#include <skiff/nodes/physics.hpp>
#include <skiff/nodes/tile_map_view.hpp>
#include <skiff/physics/map_tiles.hpp>
#include <skiff/skiff.hpp>

using namespace skiff;

class Level : public Scene {
    void preload(Loader& load) override {
        load.atlas("art", "art.json");
        load.tileMap("one", "levels/one.tmx");
    }

    void create() override {
        const TileMap& map = assets().tileMap("one");
        const TileMapView view(*this, map);
        use<Physics>().addTiles(view, solidTiles(map, *map.layer("ground")));
        camera().setBounds(map.bounds());

        const Vec2 start = map.object("start")->position; // A point object, which the view does not draw.
        const Sprite hero = add.to(view.layer("things")).sprite(start, "art", "hero");
        use<Physics>().add(hero);
        camera().follow(hero);
    }
};
