#pragma once

#include <skiff/skiff.hpp>

namespace gallery {
using namespace skiff;

/// Any node is a mask: text that shows a moving sky, and a soft hole that follows the pointer.
class Masks : public Scene {
    void preload(Loader& load) override { load.atlas("art", "art.json"); }

    void create() override {
        const Sprite sky = add.sprite(
            {240, 100}, assets().gradient({{{0, rgb(0xffc53d)}, {0.5F, rgb(0xff5c6c)}, {1, rgb(0x5b7cfa)}}}));
        sky.setSize({520, 520});
        sky.setMask(add.text({240, 100}, "SKIFF", {.size = 130, .bold = true}));
        tween(sky).rotation(360_deg).over(6s).repeat(forever);

        for (int i = 0; i < 12; ++i)
            add.sprite(toVec2({96 + i % 4 * 96, 240 + i / 4 * 84}), "art", i % 2 == 0 ? "star" : "boat")
                .setScale(0.7F);
        const Group fog = add.group({240, 324});
        add.to(fog).rectangle({}, {440, 270}, {.fill = rgb(0x2a3158), .cornerRadius = 16});
        add.to(fog).text({0, -110}, "What is under here?", {.size = 18});
        const Shape hole = add.circle({240, 324}, 70, {.softness = 40});
        fog.setMask(hole, MaskMode::Outside);
        onPointer([hole](const PointerEvent& event) { hole.setPosition(event.position); });
    }
};

} // namespace gallery
