#pragma once

#include <skiff/skiff.hpp>

namespace gallery {
using namespace skiff;

/// Six easings side by side, and a staggered row.
class Tweens : public Scene {
    void create() override {
        float y = 0;
        for (const Ease ease : {Ease::Linear, Ease::QuadInOut, Ease::ExpoOut, Ease::BackOut, Ease::BounceOut,
                                Ease::ElasticOut}) {
            const Shape ball = add.circle({80, y += 56}, 16);
            tween(ball).x(360).tint(rgb(0x2fd3a0)).over(1500ms).ease(ease).yoyo().repeat(forever);
        }
        const Group row = add.group({0, 420});
        for (int i = 0; i < 12; ++i)
            add.to(row).rectangle(toVec2({42 + 36 * i, 0}), {24, 12}, {.cornerRadius = 4});
        tween(row.members()).scaleY(5).over(500ms).stagger(80ms).ease(Ease::SineInOut).yoyo().repeat(forever);
    }
};

} // namespace gallery
