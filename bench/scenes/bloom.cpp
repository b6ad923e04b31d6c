#include "field.hpp"

#include <skiff/nodes/effects.hpp>

namespace bench {

/// Moving sprites under a blur and a bloom of the whole view.
class Blooming : public Scene {
    void preload(Loader& load) override { load.image("tiles", "tiles.png"); }

    void create() override {
        Scatter scatter;
        for (int left = countOf(*this, 200); left > 0; --left)
            movers_.push_back({add.sprite(scatter.place(), "tiles"), scatter.velocity()});
        camera().addEffect(Blur{20}).addEffect(Bloom{.threshold = 0.3F, .strength = 1.5F, .radius = 24});
    }

    void update() override {
        for (Mover& mover : movers_) mover.move();
    }

    std::vector<Mover> movers_;
};

} // namespace bench

int main(int argc, char** argv) {
    return skiff::run<bench::Blooming>(bench::config(), argc, argv);
}
