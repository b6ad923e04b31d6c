#include "field.hpp"

#include <vector>

namespace bench {

/// Moving sprites in a group that keeps them sorted by y.
class Sorted : public Scene {
    void preload(Loader& load) override { load.atlas("dots", "dots.json"); }

    void create() override {
        restartOnKey(*this);
        const Group crowd = add.group();
        crowd.setSortedByY(true);
        Scatter scatter;
        for (int left = countOf(*this, 20000); left > 0; --left)
            movers_.push_back({add.to(crowd).sprite(scatter.place(), "dots", "dot"), scatter.velocity()});
    }

    void update() override {
        for (Mover& mover : movers_) mover.move();
    }

    std::vector<Mover> movers_;
};

} // namespace bench

int main(int argc, char** argv) {
    return skiff::run<bench::Sorted>(bench::config(), argc, argv);
}
