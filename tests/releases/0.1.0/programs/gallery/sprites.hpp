#pragma once

#include <skiff/skiff.hpp>

namespace gallery {
using namespace skiff;

/// Sprites from an atlas: a repeating sea, and a boat that carries a star.
class Sprites : public Scene {
    void preload(Loader& load) override { load.atlas("art", "art.json"); }

    void create() override {
        add.sprite(size() / 2, "art", "sky").setSize(size());
        boat_ = add.group({240, 360});
        add.to(boat_).sprite({}, "art", "boat").setFlip(true);
        add.to(boat_).sprite({0, -80}, "art", "star").setBlend(Blend::Add);
        const Frame sea = assets().frame("art", "sea");
        sea_ = add.repeating({240, 440}, {480, sea.size().y}, sea);
    }

    void update() override {
        const auto seconds = static_cast<float>(time().count());
        sea_.setScroll({-60 * seconds, 0});
        boat_.setRotation(6_deg * sin(120_deg * seconds));
    }

    Group boat_;
    Sprite sea_;
};

} // namespace gallery
