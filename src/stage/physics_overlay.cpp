#include <skiff/nodes/physics.hpp>

#include <algorithm>
#include <array>
#include <limits>

namespace skiff {
namespace {

constexpr float lineWidth = 1.5F;

Color colorOf(const BodyOptions& body) {
    if (body.sensor) return rgb(0xffc53d);
    if (body.type == BodyType::Dynamic) return rgb(0x2fd3a0);
    return body.type == BodyType::Moving ? rgb(0xc58bff) : rgb(0x5b9cfa);
}

void drawCollider(const Painter& painter, const BodyOptions& body, const Collider& collider) {
    const Rect& box = collider.box;
    const Color color = colorOf(body);
    const std::array<Vec2, 4> corners{{{box.x, box.y + std::max(collider.rise, 0.0F)},
                                       {box.right(), box.y + std::max(-collider.rise, 0.0F)},
                                       {box.right(), box.bottom() - std::max(collider.bottomRise, 0.0F)},
                                       {box.x, box.bottom() - std::max(-collider.bottomRise, 0.0F)}}};
    const ShapeStyle style{.fill = color.withAlpha(0.15F), .stroke = color, .strokeWidth = lineWidth};
    if (collider.oneWay) {
        painter.line(std::span(corners).first(2), color, 2 * lineWidth);
    } else {
        painter.polygon(corners, style);
    }
    if (body.round) painter.circle({box.center(), std::min(box.width, box.height) / 2}, style);
    // The line ends where the body would be in a tenth of a second.
    if (body.velocity != Vec2{}) {
        painter.line(std::array{box.center(), box.center() + body.velocity / 10}, colors::white, lineWidth);
    }
}

void drawWorld(const Painter& painter, const World& world) {
    world.forEachCollider(painter.view(), [&](BodyId body, const Collider& collider) {
        drawCollider(painter, world.options(body), collider);
    });
    for (const Contact& contact : world.contacts()) {
        const Rect box = world.box(contact.body);
        const Vec2 edge = box.center() - contact.normal * box.size() / 2;
        painter.circle({edge, contact.crushed ? 5.0F : 2.5F}, {.fill = rgb(0xff5c6c)});
    }
}

} // namespace

void Physics::setDebugOverlay(bool shown) {
    overlay_.destroy();
    if (!shown) return;
    overlay_ = stage_.add.drawing({}, [this](const Painter& painter) { drawWorld(painter, world_); });
    overlay_.setDepth(std::numeric_limits<float>::max());
}

} // namespace skiff
