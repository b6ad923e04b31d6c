#include "tile_field.hpp"

namespace bench {

/// A camera that scrolls over a map of n by n tiles of 16 pixels.
class Tiles : public Scene {
    void preload(Loader& load) override { load.image("tiles", "tiles.png"); }

    void create() override {
        restartOnKey(*this);
        const int side = countOf(*this, 1000);
        Scatter scatter;
        view_ = TileMapView(*this, scatteredTiles({side, side}, scatter));
    }

    void update() override {
        step_ = (step_ + 1) % 250;
        camera().setPosition(field / 2 + toVec2({3 * step_, 2 * step_}));
    }

    TileMapView view_;
    int step_ = 0;
};

} // namespace bench

int main(int argc, char** argv) {
    return skiff::run<bench::Tiles>(bench::config(), argc, argv);
}
