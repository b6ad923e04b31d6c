// Sprites that lay their frame out in several pieces.
#include "animation/animator.hpp"
#include "drawables/repeat.hpp"
#include "render/nine_slice.hpp"
#include <skiff/nodes/factory.hpp>

#include <algorithm>
#include <cmath>

namespace skiff {
namespace {

using detail::Brush;
using detail::NodeRecord;

/// A brush whose zero is the top-left corner of the sprite's box, with its flips applied.
Brush insideBox(Brush brush, const NodeRecord& node) {
    const Rect box = node.box();
    if (brush.context->pixelArt) brush = withPointOnPixel(brush, box.position());
    brush.transform = brush.transform * detail::Transform{{node.flipX ? -1.0F : 1.0F, 0},
                                                          {0, node.flipY ? -1.0F : 1.0F},
                                                          {node.flipX ? box.right() : box.x,
                                                           node.flipY ? box.bottom() : box.y}};
    return brush;
}

std::array<Vec2, 4> between(Vec2 low, Vec2 high) {
    return {{low, {high.x, low.y}, high, {low.x, high.y}}};
}

struct Scroll {
    Vec2 now;
    Vec2 before;
    /// The tick in which it went from one to the other.
    int tick = 0;
};

/// What a sprite has for content, if anything.
struct Pattern : detail::Content {
    Scroll scroll;
};

/// A pattern that has scrolled by a whole tile looks the same, so it glides the shortest way.
Vec2 scrollAt(const Scroll& scroll, Vec2 tile, Duration time) {
    const Vec2 change = scroll.now - scroll.before;
    const Vec2 shortest = change - toVec2(toCell(change / tile + Vec2{0.5F, 0.5F})) * tile;
    return scroll.now - shortest * static_cast<float>(std::clamp(scroll.tick - time / ticks(1), 0.0, 1.0));
}

class Repeating final : public Pattern {
public:
    void draw(const Brush& outer, const NodeRecord& node) override {
        const Frame frame(node.frame);
        const Brush brush = insideBox(outer, node);
        const Painter painter(brush);
        const Rect seen = intersection(Rect::at({}, node.size), painter.view());
        if (seen.empty() || Rect::at({}, frame.size()).empty()) return;
        const Vec2 tile = detail::affordableRepeat(frame.size(), seen.size());
        const float share = frame.size().x / tile.x;

        const Vec2 scroll = scrollAt(this->scroll, tile, brush.time);
        const Vec2i first = toCell((seen.position() + scroll) / tile);
        const Vec2i last = toCell((seen.position() + seen.size() + scroll) / tile);
        for (int y = first.y; y <= last.y; ++y) {
            for (int x = first.x; x <= last.x; ++x) {
                const Vec2 corner = toVec2({x, y}) * tile - scroll;
                const Vec2 next = toVec2({x + 1, y + 1}) * tile - scroll;
                const Vec2 low{std::max(corner.x, 0.0F), std::max(corner.y, 0.0F)};
                const Vec2 high{std::min(next.x, node.size.x), std::min(next.y, node.size.y)};
                const Rect part = intersection(Rect::at((low - corner) * share, (high - low) * share),
                                               Rect::at({}, frame.size()));
                if (!part.empty()) painter.image(frame, part, between(low, high));
            }
        }
    }
};

class NineSlice final : public Pattern {
public:
    explicit NineSlice(std::optional<Insets> borders) : borders_(borders) {}

    void draw(const Brush& outer, const NodeRecord& node) override {
        const Frame frame(node.frame);
        const Brush brush = insideBox(outer, node);
        if (node.frame == nullptr) return;
        const auto [left, top, right, bottom] = borders_.value_or(std::bit_cast<Insets>(node.frame->borders));
        detail::drawNineSlice(Painter(brush), frame, Rect::at({}, node.size), {{left, top}, {right, bottom}});
    }

private:
    std::optional<Insets> borders_;
};

Sprite makePattern(Group parent, Vec2 position, Vec2 size, Frame frame, std::unique_ptr<Pattern> layout) {
    const auto sprite =
        detail::NodeStore::create(parent, Sprite::kind, position, std::move(layout)).as<Sprite>();
    sprite.setSize(size);
    sprite.setFrame(frame);
    return sprite;
}

} // namespace

void Sprite::setScroll(Vec2 offset) const {
    const detail::NodeRef node = detail::NodeStore::find(*this);
    if (node.content() == nullptr) return;
    Scroll& scroll = static_cast<Pattern*>(node.content())->scroll;
    const int tick = detail::Animator::of(node).tasks.now();
    if (std::exchange(scroll.tick, tick) != tick) scroll.before = scroll.now;
    if ((node.picture().flags & detail::Picture::Jumped) != 0) scroll.before = offset;
    scroll.now = offset;
}

Sprite Factory::repeating(Vec2 position, Vec2 size, Frame frame) const {
    return makePattern(parent_, position, size, frame, std::make_unique<Repeating>());
}

Sprite Factory::repeating(Vec2 position, Vec2 size, std::string_view key, std::string_view frame) const {
    return repeating(position, size, frameOf(key, frame));
}

Sprite Factory::nineSlice(Vec2 position, Vec2 size, std::string_view key, std::string_view frame) const {
    return nineSlice(position, size, frameOf(key, frame));
}

Sprite Factory::nineSlice(Vec2 position, Vec2 size, Frame frame, const Insets& borders) const {
    return makePattern(parent_, position, size, frame, std::make_unique<NineSlice>(borders));
}

Sprite Factory::nineSlice(Vec2 position, Vec2 size, Frame frame) const {
    return makePattern(parent_, position, size, frame, std::make_unique<NineSlice>(std::nullopt));
}

} // namespace skiff
