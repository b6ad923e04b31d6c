#include "field.hpp"

#include <skiff/rigid/rigid_physics.hpp>

namespace bench {

/// Boxes and circles that fall into a pile. None may sleep, as in Matter.
class Pile : public Scene {
    void preload(Loader& load) override {
        load.image("ball", "ball.png");
        load.image("crate", "crate.png");
    }

    void create() override {
        auto& rigid = use<RigidPhysics>();
        rigid.setOptions({.sleep = false});
        for (const Rect& wall :
             {Rect{-100, 600, 1000, 100}, Rect{-100, -9400, 100, 10'000}, Rect{800, -9400, 100, 10'000}})
            rigid.add(add.group(), {.type = BodyType::Static, .shapes = {RigidShape::box(wall)}});
        Scatter scatter;
        for (int index = 0, count = countOf(*this, 1000); index < count; ++index) {
            const bool round = scatter.below(2) == 0;
            const Vec2i place{16 + index % 39 * 20 + scatter.below(4), 580 - index / 39 * 20};
            const Sprite sprite = add.sprite(toVec2(place), round ? "ball" : "crate");
            sprite.setScale(2);
            rigid.add(sprite, {.round = round});
        }
    }
};

} // namespace bench

int main(int argc, char** argv) {
    return skiff::run<bench::Pile>(bench::config(), argc, argv);
}
