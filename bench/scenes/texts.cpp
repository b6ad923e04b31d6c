#include "field.hpp"

#include <vector>

namespace bench {

/// Outlined numbers that move, and change in each tick.
class Texts : public Scene {
    void create() override {
        for (int left = countOf(*this, 300); left > 0; --left) {
            movers_.push_back(
                {add.text(scatter_.place(), "", {.size = 16, .stroke = rgb(0x20e020), .strokeWidth = 2}),
                 scatter_.velocity()});
        }
    }

    void update() override {
        for (Mover& mover : movers_) {
            mover.move();
            mover.node.as<Text>().setText(concat(100 + scatter_.below(900)));
        }
    }

    Scatter scatter_;
    std::vector<Mover> movers_;
};

} // namespace bench

int main(int argc, char** argv) {
    return skiff::run<bench::Texts>(bench::config(), argc, argv);
}
