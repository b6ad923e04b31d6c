#include "tile_field.hpp"

#include <skiff/nodes/physics.hpp>

#include <vector>

namespace bench {

/// A hero who walks in a circle, a horde that chases it, and bullets that rain on the horde. The rules are
/// those of peers/survivors_field.js.
class Survivors : public Scene {
    static constexpr Vec2 middle{1024, 1024};
    static constexpr Layers foeLayer = 1;
    static constexpr Layers bulletLayer = 2;
    static constexpr int foeLives = 5;
    static constexpr int numberTicks = 30;

    struct Number {
        Text text;
        int ticksLeft = 0;
    };

    void preload(Loader& load) override {
        load.image("tiles", "tiles.png");
        load.image("ball", "ball.png");
        load.atlas("dots", "dots.json");
        load.atlas("foes", "foes.json");
    }

    void create() override {
        ground_ = TileMapView(*this, scatteredTiles({128, 128}, scatter_));
        const Group horde = add.group();
        horde.setSortedByY(true);
        hero_ = add.to(horde).sprite(middle, "ball");
        const int count = countOf(*this, 2000);
        for (int left = count; left > 0; --left) {
            const Sprite foe = add.to(horde).sprite(around(80 + scatter_.below(370)), "foes", "walk-0");
            foe.play("walk");
            foe.setValue(foeLives);
            physics().add(foe, {.layers = foeLayer, .mask = foeLayer, .crowd = true});
            foes_.push_back(foe);
        }
        const Group shots = add.group();
        for (int left = count / 4; left > 0; --left) {
            bullets_.push_back(add.to(shots).sprite({}, "dots", "dot"));
            physics().add(bullets_.back(), {.layers = bulletLayer, .mask = 0});
            launch(bullets_.back(), 300 + scatter_.below(200));
        }
        physics().onOverlap(shots, horde, [this](Node bullet, Node foe) { hit(bullet, foe); });
        sparks_ = add.emitter({}, {.frame = assets().frame("dots", "dot"), .life = {500ms}, .speed = {60}});

        const TextStyle outlined{.size = 16, .stroke = rgb(0x20e020), .strokeWidth = 2};
        for (int left = 300; left > 0; --left) numbers_.push_back({add.text({}, "", outlined)});
        score_ = add.to(hud()).text({40, 20}, "0", outlined);
        bar_ = add.to(hud()).sprite({400, 20}, "dots", "dot");
    }

    void update() override {
        hero_.setPosition(middle + direction(radians(static_cast<float>(++step_) / 400)) * 100);
        camera().setPosition(hero_.position());
        for (const Node foe : foes_)
            physics().setVelocity(foe, normalized(hero_.position() - foe.position()) * 40);
        for (const Node bullet : bullets_) {
            if (distance(bullet.position(), hero_.position()) > 520) launch(bullet, 480);
        }
        for (Number& number : numbers_) {
            if (number.ticksLeft == 0) continue;
            number.text.move({0, -1});
            if (--number.ticksLeft == 0) number.text.setVisible(false);
        }
        score_.setText(concat(hits_));
        bar_.setScale({static_cast<float>(1 + hits_ % 100), 4});
    }

    Physics& physics() { return use<Physics>(); }

    Vec2 around(int radius) {
        return hero_.position() +
               direction(degrees(static_cast<float>(scatter_.below(3600)) / 10)) * static_cast<float>(radius);
    }

    void launch(Node bullet, int radius) {
        bullet.teleport(around(radius));
        physics().setVelocity(bullet, normalized(hero_.position() - bullet.position()) * 120);
    }

    void hit(Node bullet, Node foe) {
        Number& number = numbers_[static_cast<std::size_t>(hits_++) % numbers_.size()];
        number.text.setText(concat(100 + scatter_.below(900)));
        number.text.teleport(foe.position());
        number.text.setVisible(true);
        number.ticksLeft = numberTicks;
        sparks_.burst(4, foe.position());
        physics().stop(bullet);
        launch(bullet, 480);
        foe.setValue(foe.value() - 1);
        if (foe.value() > 0) return;
        foe.setValue(foeLives);
        foe.teleport(around(450));
    }

    Scatter scatter_;
    TileMapView ground_;
    Sprite hero_;
    std::vector<Node> foes_;
    std::vector<Node> bullets_;
    Emitter sparks_;
    std::vector<Number> numbers_;
    Text score_;
    Sprite bar_;
    int step_ = 0;
    int hits_ = 0;
};

} // namespace bench

int main(int argc, char** argv) {
    return skiff::run<bench::Survivors>(bench::config(), argc, argv);
}
