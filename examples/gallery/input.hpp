#pragma once

#include <skiff/skiff.hpp>

namespace gallery {
using namespace skiff;

/// Move the square with the arrows, WASD or a stick. Drag it, or pinch it to zoom.
class Controls : public Scene {
    void create() override {
        input().bind("left", {Key::Left, Key::A, Pad::LeftStickLeft});
        input().bind("right", {Key::Right, Key::D, Pad::LeftStickRight});
        input().bind("up", {Key::Up, Key::W, Pad::LeftStickUp});
        input().bind("down", {Key::Down, Key::S, Pad::LeftStickDown});
        square_ = add.rectangle(size() / 2, {160, 160}, {.fill = rgb(0x2fd3a0), .cornerRadius = 24});
        square_.onGesture([this](const Gesture& gesture) {
            if (gesture.kind == Gesture::Drag) square_.move(gesture.delta);
            if (gesture.kind == Gesture::Zoom) square_.setScale(square_.scale() * gesture.factor);
            if (gesture.kind == Gesture::Tap) tween(square_).rotation(square_.rotation() + 45_deg);
        });
    }

    void update() override {
        const Input& in = input();
        square_.move(Vec2{in.axis("left", "right"), in.axis("up", "down")} * 5);
    }

    /// What a replay checks.
    void hash(Hasher& hasher) const override { hasher.add(square_.position()); }

    Shape square_;
};

} // namespace gallery
