#pragma once

#include <skiff/skiff.hpp>

namespace gallery {
using namespace skiff;

/// The camera follows the ball through a world larger than the screen. Tap to send it somewhere.
class Following : public Scene {
    void create() override {
        for (const float depth : {0.3F, 0.6F, 1.0F}) {
            const Group layer = add.group();
            layer.setParallax({depth, depth});
            for (int i = 0; i < 120; ++i) {
                const Vec2 place{random().real(-900, 900), random().real(-900, 900)};
                add.to(layer).circle(place, 10 * depth, {.fill = rgb(0x5b7cfa).withAlpha(depth)});
            }
        }
        const Shape ball = add.circle({}, 20, {.fill = rgb(0xffc53d)});
        camera().follow(ball, {.lag = 150ms, .deadZone = {60, 60}});
        camera().setBounds(Rect{-900, -900, 1800, 1800});
        onTap([this, ball](const PointerEvent& event) {
            tween(ball).position(event.position).over(400ms).onComplete([this] { camera().shake(6, 200ms); });
        });
        add.to(hud()).text({240, 32}, "The HUD stays put", {.size = 20});
    }
};

} // namespace gallery
