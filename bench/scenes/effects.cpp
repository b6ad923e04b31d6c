#include "field.hpp"

#include <skiff/nodes/effects.hpp>

namespace bench {

/// Moving groups of two crossed sprites, each group with an outline and a round mask.
class Outlines : public Scene {
    void preload(Loader& load) override { load.image("tiles", "tiles.png"); }

    void create() override {
        Scatter scatter;
        for (int left = countOf(*this, 200); left > 0; --left) {
            const Group group = add.group(scatter.place());
            for (const Angle turn : {0_deg, 90_deg}) add.to(group).sprite({}, "tiles").setRotation(turn);
            group.addEffect(Outline{.width = 2, .color = colors::white});
            group.setMask(add.to(group).circle({}, 20));
            movers_.push_back({group, scatter.velocity()});
        }
    }

    void update() override {
        for (Mover& mover : movers_) mover.move();
    }

    std::vector<Mover> movers_;
};

} // namespace bench

int main(int argc, char** argv) {
    return skiff::run<bench::Outlines>(bench::config(), argc, argv);
}
