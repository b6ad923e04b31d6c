#include "field.hpp"

namespace bench {

/// A camera that scrolls over a still group of sprites, in a world of 8000x6000.
class StillWorld : public Scene {
    void preload(Loader& load) override { load.atlas("dots", "dots.json"); }

    void create() override {
        restartOnKey(*this);
        const Group scenery = add.group();
        const Frame dot = assets().frame("dots", "dot");
        Scatter scatter;
        for (int left = countOf(*this, 200000); left > 0; --left)
            add.to(scenery).sprite(toVec2({scatter.below(8000), scatter.below(6000)}), dot);
        scenery.setStill(true);
    }

    void update() override {
        step_ = (step_ + 1) % 2000;
        camera().setPosition(field / 2 + toVec2({3 * step_, 2 * step_}));
    }

    int step_ = 0;
};

} // namespace bench

int main(int argc, char** argv) {
    return skiff::run<bench::StillWorld>(bench::config(), argc, argv);
}
