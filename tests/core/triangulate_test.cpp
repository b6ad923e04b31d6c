#include "core/triangulate.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>

namespace skiff::detail {
namespace {

using Ring = std::vector<Vec2>;

Ring squareAt(Vec2 corner, float side) {
    return {corner, corner + Vec2{side, 0}, corner + Vec2{side, side}, corner + Vec2{0, side}};
}

float areaCovered(Ring points, const std::vector<Ring>& holes = {}) {
    const std::vector<std::uint32_t> indices = triangulate(points, holes);
    for (const Ring& hole : holes) points.insert(points.end(), hole.begin(), hole.end());
    float area = 0;
    for (std::size_t at = 0; at < indices.size(); at += 3) {
        const Vec2 a = points.at(indices.at(at + 1)) - points.at(indices[at]);
        const Vec2 b = points.at(indices.at(at + 2)) - points.at(indices[at]);
        area += std::fabs(a.x * b.y - a.y * b.x) / 2;
    }
    return area;
}

TEST(Triangulate, CoversAConcaveOutlineThatRunsEitherWay) {
    Ring cup{{0, 0}, {1, 0}, {1, 2}, {2, 2}, {2, 0}, {3, 0}, {3, 3}, {0, 3}};
    EXPECT_EQ(areaCovered(cup), 7);
    std::ranges::reverse(cup);
    EXPECT_EQ(areaCovered(cup), 7);
}

TEST(Triangulate, LeavesHolesOpen) {
    EXPECT_EQ(areaCovered(squareAt({}, 10), {squareAt({1, 1}, 2), squareAt({1, 5}, 3)}), 87);
}

TEST(Triangulate, GivesNothingForTooFewPointsOrOneThatIsNotFinite) {
    EXPECT_TRUE(triangulate({}).empty());
    EXPECT_TRUE(triangulate(Ring{{0, 0}, {1, 1}}).empty());
    EXPECT_TRUE(triangulate(Ring{{0, 0}, {1, 0}, {NAN, 1}}).empty());
    EXPECT_EQ(areaCovered(squareAt({}, 2), {Ring{}}), 4);
}

} // namespace
} // namespace skiff::detail
