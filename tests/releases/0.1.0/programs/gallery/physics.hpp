#pragma once

#include <skiff/nodes/physics.hpp>
#include <skiff/skiff.hpp>

namespace gallery {
using namespace skiff;

/// Boxes fall, bounce and stack. Tap to drop another.
class Falling : public Scene {
    void create() override {
        use<Physics>().bodies().setOptions({.gravity = {0, 900}, .bounds = Rect::at({}, size())});
        const Shape shelf = add.rectangle({120, 340}, {140, 16}, {.fill = rgb(0x8a93b8), .cornerRadius = 4});
        use<Physics>().add(shelf, {.type = BodyType::Moving});
        tween(shelf).x(360).over(3s).ease(Ease::SineInOut).yoyo().repeat(forever);

        for (int i = 0; i < 6; ++i) drop(toVec2({100 + 12 * i, 280 - 48 * i}));
        onTap([this](const PointerEvent& event) { drop(event.position); });
    }

    void drop(Vec2 position) {
        use<Physics>().add(add.rectangle(position, {36, 36}, {.fill = rgb(0xf59e2b), .cornerRadius = 6}),
                           {.bounce = 0.3F});
    }
};

} // namespace gallery
