#include "field.hpp"

#include <skiff/nodes/physics.hpp>

namespace bench {

/// Sprites whose bodies collide with each other as they all chase the middle of the field. With the parameter
/// `soft`, they are a crowd.
class Crowd : public Scene {
    void preload(Loader& load) override { load.image("ball", "ball.png"); }

    void create() override {
        const int count = countOf(*this, 2000);
        const bool soft = !system().parameter("soft").empty();
        int side = 1;
        while (side * side < count) ++side;
        Scatter scatter;
        for (int index = 0; index < count; ++index) {
            const Vec2 place = toVec2({index % side - side / 2, index / side - side / 2}) * 11;
            chasers_.push_back(
                add.sprite(field / 2 + place + toVec2({scatter.below(3), scatter.below(3)}), "ball"));
            use<Physics>().add(chasers_.back(), {.crowd = soft});
        }
    }

    void update() override {
        Physics& physics = use<Physics>();
        for (const Node chaser : chasers_)
            physics.setVelocity(chaser, normalized(field / 2 - chaser.position()) * 60);
    }

    std::vector<Node> chasers_;
};

} // namespace bench

int main(int argc, char** argv) {
    return skiff::run<bench::Crowd>(bench::config(), argc, argv);
}
