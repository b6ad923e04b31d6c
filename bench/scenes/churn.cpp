#include "field.hpp"

#include <vector>

namespace bench {

/// Moving sprites, of which the oldest tenth is destroyed and made anew in each tick.
class Churn : public Scene {
    void preload(Loader& load) override { load.atlas("dots", "dots.json"); }

    void create() override {
        restartOnKey(*this);
        for (int left = countOf(*this, 20000); left > 0; --left) movers_.push_back(make());
    }

    void update() override {
        for (std::size_t left = movers_.size() / 10; left > 0; --left) {
            movers_[oldest_].node.destroy();
            movers_[oldest_] = make();
            oldest_ = (oldest_ + 1) % movers_.size();
        }
        for (Mover& mover : movers_) mover.move();
    }

    Mover make() { return {add.sprite(scatter_.place(), "dots", "dot"), scatter_.velocity()}; }

    Scatter scatter_;
    std::vector<Mover> movers_;
    std::size_t oldest_ = 0;
};

} // namespace bench

int main(int argc, char** argv) {
    return skiff::run<bench::Churn>(bench::config(), argc, argv);
}
