#pragma once

#include <skiff/skiff.hpp>

namespace gallery {
using namespace skiff;

/// Two boats on one sea: a view that keeps both in sight, one that turns with the first, and a round minimap.
class Views : public Scene {
    void preload(Loader& load) override { load.atlas("art", "art.json"); }

    void create() override {
        add.rectangle({}, {1400, 1400}, {.fill = rgb(0x1d5fa8), .cornerRadius = 700});
        const Group stars = add.group();
        for (int i = 0; i < 150; ++i) {
            const Vec2 away = direction(degrees(random().real(0, 360)));
            add.to(stars).sprite(away * random().real(40, 660), "art", "star").setScale(0.5F);
        }
        stars.setStill(true);
        for (Node& boat : boats_) boat = add.sprite({}, "art", "boat");

        camera().setArea(Rect{0, 0, 480, 298});
        camera().followAll(boats_, {.lag = 200ms});
        close_ = addView({.area = {0, 302, 480, 178}});
        close_.follow(boats_[0]);
        const Camera minimap =
            addView({.area = {372, 8, 100, 100}, .background = colors::black}).ignore(stars);
        minimap.fit({-760, -760, 1520, 1520});
        minimap.setMask(add.to(hud()).circle({422, 58}, 50));
        onTap([this](const PointerEvent& tap) { tween(boats_[1]).position(tap.position).over(1s); });
    }

    void update() override {
        const Angle turn = 20_deg * static_cast<float>(time().count());
        boats_[0].setPosition(direction(turn) * 400);
        boats_[0].setRotation(turn + 90_deg);
        close_.setRotation(boats_[0].rotation());
    }

    std::array<Node, 2> boats_;
    Camera close_;
};

} // namespace gallery
