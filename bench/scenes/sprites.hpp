#pragma once

#include "field.hpp"

#include <vector>

namespace bench {

/// Sprites from one atlas, each moved by the game in every tick.
class Sprites : public Scene {
    void preload(Loader& load) override { load.atlas("dots", "dots.json"); }

    void create() override {
        restartOnKey(*this);
        Scatter scatter;
        for (int left = countOf(*this, 50000); left > 0; --left) {
            movers_.push_back({add.sprite(scatter.place(), "dots", "dot"), scatter.velocity()});
        }
    }

    void update() override {
        for (Mover& mover : movers_) mover.move();
    }

    std::vector<Mover> movers_;
};

} // namespace bench
