#pragma once

#include <skiff/skiff.hpp>

namespace gallery {
using namespace skiff;

/// A canvas keeps what is drawn on it. Stars stay where they fall; drag to rub them out.
class Stains : public Scene {
    void preload(Loader& load) override { load.atlas("art", "art.json"); }

    void create() override {
        const Canvas floor = add.canvas({}, size());
        every(*this, 60ms, [this, floor] {
            const Sprite star = add.sprite({random().real(0, 480), -20}, "art", "star");
            star.setTint(lerp(rgb(0xff8fa6), colors::white, random().real()));
            tween(star)
                .y(random().real(40, 480))
                .rotation(degrees(random().real(0, 360)))
                .over(600ms)
                .onComplete([floor, star] {
                    floor.draw(star);
                    star.destroy();
                });
        });
        onPointer([this, floor](const PointerEvent& event) {
            if (event.device == Device::Mouse && !input().down(MouseButton::Left)) return;
            floor.erase(
                [&](const Painter& painter) { painter.circle({event.position, 36}, {.softness = 24}); });
        });

        add.to(hud()).rectangle({412, 68}, {124, 124}, {.fill = colors::black, .strokeWidth = 2});
        add.to(hud()).sprite({412, 68}, floor.frame()).setScale(0.25F);
    }
};

} // namespace gallery
