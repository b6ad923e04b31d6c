#include <skiff/skiff.hpp>
using namespace skiff;

class Play : public Scene {
    void create() override {
        input().bind("left", {Key::Left, Key::A, Pad::LeftStickLeft});
        input().bind("right", {Key::Right, Key::D, Pad::LeftStickRight});
        hero_ = add.circle({100, 100}, 20);
        hero_.onTap([this] { hero_.setTint(rgb(0xff5c6c)); });
        onGesture([this](const Gesture& gesture) {
            if (gesture.kind == Gesture::Zoom) camera().setZoom(camera().zoom() * gesture.factor);
        });
    }

    void update() override {
        hero_.move({4 * input().axis("left", "right"), 0});
        for (const Press& press : input().presses()) {
            if (press.character == U'r') restart();
        }
    }

    Shape hero_;
};
