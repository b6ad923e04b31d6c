#pragma once

#include <skiff/core/curve.hpp>
#include <skiff/skiff.hpp>

namespace gallery {
using namespace skiff;

/// Curves to draw and to follow at an even speed, and a polygon with a hole and a gradient.
class Curves : public Scene {
    void preload(Loader& load) override { load.atlas("art", "art.json"); }

    void create() override {
        const std::array<Vec2, 6> buoys{{{60, 90}, {240, 50}, {430, 120}, {400, 400}, {240, 430}, {70, 330}}};
        const Curve course = Curve::spline(buoys, true);
        add.line({}, course.points(), rgb(0x5b7cfa), 3);
        for (const Vec2 buoy : buoys) add.circle(buoy, 6);
        std::array<Node, 3> boats;
        for (Node& boat : boats) (boat = add.sprite({}, "art", "boat")).setScale(0.5F);
        tween(boats).along(course, true).over(8s).stagger(600ms).repeat(forever);

        const Curve heart = Curve({0, -40})
                                .cubicTo({60, -130}, {190, -10}, {0, 100})
                                .cubicTo({-190, -10}, {-60, -130}, {0, -40});
        const Curve hole = Curve({26, 10}).arcAround({0, 10}, 360_deg);
        const std::array holes{std::vector(hole.points().begin(), hole.points().end())};
        const Frame glow =
            assets().gradient({{{0, rgb(0xffc53d)}, {1, rgb(0xff5c6c)}}, {0.5F, 0.45F}, {1, 0.45F}, true});
        add.polygon({240, 230}, heart.points(), holes, {.strokeWidth = 3, .picture = glow});
    }
};

} // namespace gallery
