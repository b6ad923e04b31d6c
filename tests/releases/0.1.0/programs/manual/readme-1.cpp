#include <skiff/skiff.hpp>
using namespace skiff;

class Hello : public Scene {
    void create() override {
        const Shape ball = add.circle({400, 100}, 40, {.fill = rgb(0xf2547d)});
        tween(ball).y(500).over(1s).ease(Ease::BounceOut);
        ball.onTap([this] { restart().fade(); });
    }
};

int main(int argc, char** argv) {
    return run<Hello>({.id = "hello"}, argc, argv);
}
