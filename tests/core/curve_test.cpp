#include <skiff/core/curve.hpp>
#include <skiff/formats/tile_map.hpp>

#include <gtest/gtest.h>

#include <array>

namespace skiff {
namespace {

TEST(Curves, EqualDistancesAreEqualStepsAlongABezier) {
    const Curve curve = Curve({0, 0}).cubicTo({5, 0}, {10, 300}, {400, 300});
    for (int step = 0; step < 100; ++step) {
        const float at = curve.length() * static_cast<float>(step) / 100;
        EXPECT_NEAR(distance(curve.pointAt(at), curve.pointAt(at + curve.length() / 100)),
                    curve.length() / 100, 0.1F);
        EXPECT_NEAR(curve.nearest(curve.pointAt(at)), at, 0.01F);
    }
    EXPECT_EQ(curve.pointAt(1e9F), (Vec2{400, 300}));
    // The middle of this parabola is its top.
    const Curve arch = Curve({0, 0}).quadraticTo({50, -100}, {100, 0});
    EXPECT_LT(distance(arch.pointAt(arch.length() / 2), {50, -50}), 0.06F);
}

TEST(Curves, AClosedOneGoesAround) {
    const Curve circle = Curve({100, 0}).arcAround({}, 360_deg).close();
    EXPECT_NEAR(circle.length(), 628.3F, 0.3F);
    EXPECT_LT(distance(circle.pointAt(circle.length() * 1.25F), {0, 100}), 0.1F);
    EXPECT_LT(distance(circle.pointAt(circle.length() * -0.25F), {0, -100}), 0.1F);
    EXPECT_NEAR(circle.angleAt(0).degrees(), 90, 0.1F);
}

TEST(Curves, ASplinePassesSmoothlyThroughItsPointsThoughSomeRepeat) {
    const std::array<Vec2, 5> points{{{0, 0}, {100, 0}, {100, 100}, {0, 100}, {0, 100}}};
    const Curve curve = Curve::spline(points);
    for (const Vec2 point : points) EXPECT_LT(distance(curve.pointAt(curve.nearest(point)), point), 1e-3F);
    EXPECT_NEAR(curve.angleAt(curve.nearest({100, 0})).degrees(), 45, 1);
    EXPECT_EQ(Curve::spline({}).length(), 0);
    EXPECT_EQ(Curve::spline(std::span(points).first(1), true).pointAt(5), Vec2{});
}

TEST(Curves, AMapsObjectGivesItsLineOrOutline) {
    const MapObject line{.shape = MapObject::Shape::Polyline,
                         .position = {10, 10},
                         .rotation = 90_deg,
                         .points = {{0, 0}, {30, 0}}};
    EXPECT_LT(distance(line.curve().pointAt(30), {10, 40}), 1e-3F);
    EXPECT_FALSE(line.curve().closed());
    EXPECT_EQ((MapObject{.position = {5, 5}, .box = {5, 5, 20, 10}}.curve().length()), 60);
    const MapObject ring{.shape = MapObject::Shape::Ellipse, .box = {0, 0, 200, 100}};
    EXPECT_NEAR(ring.curve().length(), 484.4F, 0.5F);
}

} // namespace
} // namespace skiff
