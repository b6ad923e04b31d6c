#include "bubbles/scenes/lenses.hpp"

#include <array>
#include <utility>

namespace bubbles {

using namespace skiff;

namespace {

constexpr int spokes = 12;

/// A ring of a lens: where it lies and where it looks, both in radii of the bubble.
struct Ring {
    float at;
    float shows;
    std::uint8_t alpha;
};

// The rim fades, since a mesh has hard edges.
constexpr std::array<Ring, 3> rings{{{0.5F, 0.85F, 255}, {0.84F, 2.1F, 255}, {0.99F, 3.2F, 0}}};

} // namespace

Lenses::Lenses(kit::Screen& screen, Function<void(const Painter&)> paintScenery) {
    const Canvas canvas = screen.add.canvas(field.position(), field.size(), 1);
    canvas.setVisible(false);
    scenery_ = canvas.frame();
    // The scenery moves slowly, and is seen small.
    const Function<void()> repaint = [canvas, paintScenery = std::move(paintScenery)] {
        canvas.clear();
        canvas.draw([&paintScenery](const Painter& painter) {
            if (painter.accelerated()) paintScenery(painter);
        });
    };
    screen.every(canvas, ticks(3), [&screen, repaint, painted = std::uint64_t{0}]() mutable {
        // With reduced motion it stands still, and an idle screen must draw nothing.
        const std::uint64_t look =
            screen.reducedMotion() ? Hasher().add(screen.dark(), screen.size()).value() : 0;
        if (std::exchange(painted, look) != look || look == 0) repaint();
    });
    canvas.onLost(repaint);

    for (int spoke = 0; spoke < spokes; ++spoke)
        triangles_.insert(triangles_.end(), {0, 1 + spoke, 1 + (spoke + 1) % spokes});
    for (int inner = 1; inner < 1 + 2 * spokes; ++inner) {
        const int next = inner % spokes == 0 ? inner + 1 - spokes : inner + 1;
        triangles_.insert(triangles_.end(),
                          {inner, inner + spokes, next + spokes, inner, next + spokes, next});
    }
}

void Lenses::paint(const Painter& painter, const Bubble& bubble) const {
    if (!painter.accelerated() || bubble.kind == Kind::Urchin) return;
    static const auto directions = [] {
        std::array<Vec2, spokes> all;
        for (std::size_t spoke = 0; spoke < all.size(); ++spoke)
            all[spoke] = direction(360_deg * static_cast<float>(spoke) / spokes);
        return all;
    }();
    const auto uvOf = [](Vec2 point) { return point / field.size(); };
    std::array<MeshVertex, 1 + rings.size() * spokes> vertices{{{bubble.position, uvOf(bubble.position)}}};
    std::size_t next = 1;
    for (const Ring& ring : rings) {
        for (const Vec2 outward : directions) {
            vertices[next++] = {bubble.position + outward * (bubble.radius * ring.at),
                                uvOf(bubble.position + outward * (bubble.radius * ring.shows)),
                                {255, 255, 255, ring.alpha}};
        }
    }
    painter.mesh(scenery_, vertices, triangles_);
}

} // namespace bubbles
