#include <skiff/nodes/physics.hpp>
#include <skiff/skiff.hpp>

using namespace skiff;

class Level : public Scene {
    void create() override {
        Physics& physics = use<Physics>();
        physics.bodies().setOptions({.gravity = {0, 1200}, .bounds = {0, 0, 800, 600}});
        player_ = add.rectangle({100, 300}, {24, 32});
        physics.add(player_);

        const Shape lift = add.rectangle({300, 560}, {120, 16});
        physics.add(lift, {.type = BodyType::Moving, .oneWay = true});
        tween(lift).y(200).over(2s).yoyo().repeat(forever);

        const Group coins = add.group();
        physics.add(add.to(coins).circle({300, 150}, 10), {.type = BodyType::Static, .sensor = true});
        physics.onOverlap(player_, coins, [](Node, Node coin) { coin.destroy(); });
    }

    void update() override {
        Physics& physics = use<Physics>();
        Vec2 velocity = physics.velocity(player_);
        velocity.x = 240 * input().axis(Key::Left, Key::Right);
        if (input().pressed(Key::Space) && physics.touching(player_).below) velocity.y = -560;
        physics.setVelocity(player_, velocity);
    }

    Shape player_;
};
