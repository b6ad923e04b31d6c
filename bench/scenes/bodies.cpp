#include "field.hpp"

#include <skiff/nodes/physics.hpp>

namespace bench {

/// Sprites with bodies that bounce off each other and off the edges of the field.
class Bodies : public Scene {
    void preload(Loader& load) override { load.atlas("dots", "dots.json"); }

    void create() override {
        auto& physics = use<Physics>();
        physics.bodies().setOptions({.bounds = Rect::at({}, field)});
        Scatter scatter;
        for (int left = countOf(*this, 5000); left > 0; --left) {
            const Sprite sprite = add.sprite(scatter.place(), "dots", "dot");
            physics.add(sprite, {.velocity = scatter.velocity() * ticksPerSecond, .bounce = 1});
        }
    }
};

} // namespace bench

int main(int argc, char** argv) {
    return skiff::run<bench::Bodies>(bench::config(), argc, argv);
}
