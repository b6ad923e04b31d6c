#include "field.hpp"

namespace bench {

/// Moving sprites, each of which flashes for 6 ticks in every 60.
class Flashes : public Scene {
    void preload(Loader& load) override { load.image("mote", "mote.png"); }

    void create() override {
        Scatter scatter;
        for (int left = countOf(*this, 5000); left > 0; --left)
            movers_.push_back({add.sprite(scatter.place(), "mote"), scatter.velocity()});
    }

    void update() override {
        for (Mover& mover : movers_) mover.move();
        for (std::size_t hit = step_++ % 60; hit < movers_.size(); hit += 60)
            movers_[hit].node.flash(colors::white, ticks(6));
    }

    std::vector<Mover> movers_;
    std::size_t step_ = 0;
};

} // namespace bench

int main(int argc, char** argv) {
    return skiff::run<bench::Flashes>(bench::config(), argc, argv);
}
