#include "tile_field.hpp"

#include <skiff/nodes/lighting.hpp>
#include <skiff/physics/tile_grid.hpp>

namespace bench {

/// Moving lights over a tile map. With the parameter `shadows`, one cell in sixteen is a pillar that casts
/// them.
class Lights : public Scene {
    void preload(Loader& load) override { load.image("tiles", "tiles.png"); }

    void create() override {
        Scatter scatter;
        const TileMapView ground(*this, scatteredTiles({50, 38}, scatter));
        Lighting& lighting = use<Lighting>().setAmbient(rgb(0x333333));
        for (int left = countOf(*this, 64); left > 0; --left)
            movers_.push_back(
                {add.light(scatter.place(), {.radius = 100, .intensity = 0.5F}), scatter.velocity()});
        if (system().parameter("shadows").empty()) return;
        TileGrid pillars{.tileSize = {16, 16}, .cells = Grid<std::uint16_t>({50, 38})};
        for (std::uint16_t& cell : pillars.cells) cell = scatter.below(16) == 0 ? 1 : 0;
        lighting.castShadows(ground, std::move(pillars));
    }

    void update() override {
        for (Mover& mover : movers_) mover.move();
    }

    std::vector<Mover> movers_;
};

} // namespace bench

int main(int argc, char** argv) {
    return skiff::run<bench::Lights>(bench::config(), argc, argv);
}
