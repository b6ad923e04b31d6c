#pragma once

#include <skiff/skiff.hpp>

namespace gallery {
using namespace skiff;

/// A picture made from pixels, and scaled up twice. The lower view keeps all to the art's grid, and both
/// scroll smoothly.
class Pixels : public Scene {
    void create() override {
        Grid<Color> pixels({96, 96});
        pixels.forEachCell(
            [&](Vec2i at) { pixels[at] = (at.x / 24 + at.y / 24) % 2 == 0 ? rgb(0xffc53d) : rgb(0xff5c6c); });
        const Frame block = assets().addImage("block", pixels);
        for (int i = -4; i <= 4; ++i) {
            const Sprite sprite = add.sprite(toVec2({24 * i, 0}), block);
            sprite.setSize({12, 12});
            tween(sprite).rotation(360_deg).over(8s).repeat(forever);
            add.circle(toVec2({24 * i + 12, 9}), 4, {.fill = rgb(0x2fd3a0)});
        }
        camera().setArea(Rect{0, 0, 480, 238});
        camera().setZoom(8);
        lower_ = addView({.area = {0, 242, 480, 238}, .zoom = 8});
        lower_.setPixelGrid(true);
    }

    void update() override {
        for (const Camera view : {camera(), lower_})
            view.setPosition({30 * sin(10_deg * static_cast<float>(time().count())), 0});
    }

    Camera lower_;
};

} // namespace gallery
