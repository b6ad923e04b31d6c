// Layers, and the pages that they share.

#include "render/compositor.hpp"

#include <algorithm>
#include <cmath>

namespace skiff::detail {
namespace {

constexpr int smallestPage = 512;
/// Larger pages come in steps, so that one serves a layer that grows and shrinks.
constexpr int pageStep = 128;

/// Left, top, right and bottom.
[[gnu::always_inline]] inline Float4 edgesOf(const Rect& box) {
    return Float4{box.x, box.y, box.x + box.width, box.y + box.height};
}

[[gnu::flatten]] Rect boxAround(std::span<const Vec2> points) {
    // Two points at a time, the last of which may count twice.
    Float4 least = Float4{} + 1e30F;
    Float4 most = -least;
    const auto add = [&](Float4 pair) {
        least = chosen(pair < least, pair, least);
        most = chosen(pair > most, pair, most);
    };
    for (std::size_t next = 1; next < points.size(); next += 2) add(loadLanes<Float4>(&points[next - 1]));
    if (!points.empty()) add(twice(points.back()));
    const Vec2 low{std::min(least[0], least[2]), std::min(least[1], least[3])};
    return {low.x, low.y, std::max(most[0], most[2]) - low.x, std::max(most[1], most[3]) - low.y};
}

} // namespace

Rect pixelsAround(const Rect& box) {
    // A corner's lowest bits hold its texture's slot, and must not cost a row of pixels.
    constexpr float slack = 1.0F / 64;
    const float left = std::floor(box.x + slack);
    const float top = std::floor(box.y + slack);
    return {left, top, std::ceil(box.x + box.width - slack) - left,
            std::ceil(box.y + box.height - slack) - top};
}

Compositor& Compositor::of(const Brush& brush) {
    Batcher& batcher = brush.context->batcher;
    if (!batcher.arranger_)
        batcher.arranger_ = std::make_unique<Compositor>(batcher, Gpu::of(*brush.context->device));
    return static_cast<Compositor&>(*batcher.arranger_);
}

bool Compositor::hasRoom() const {
    return pixels_ < 64e6F && layerTargets_.size() < 60000;
}

void Compositor::open(const Rect& clip) {
    outers_.push_back({split().batch, batcher_.clip(), batcher_.layer_, stage_});
    batcher_.setClip(clip);
    batcher_.layer_ = static_cast<std::uint16_t>(layerTargets_.size());
    layerTargets_.push_back(noTarget);
    stage_ = 0;
}

Rect Compositor::drawnBounds() {
    Rect all;
    const auto add = [&all](const Rect& box) {
        if (!box.empty()) all = all.empty() ? box : enclosing(all, box);
    };
    for (const platform::Batch& batch : batchesSince({outers_.back().firstBatch})) {
        if (!inOpenLayer(batch) || batch.count == 0) continue;
        if (batch.buffer != 0) {
            add(batch.clip);
        } else if (batch.textureCount > 0) {
            add(intersection(
                boxAround(std::span(batcher_.corners_)
                              .subspan(4 * std::size_t{batch.first}, 4 * std::size_t{batch.count})),
                batch.clip));
        } else {
            for (const platform::Path& path : std::span(batcher_.paths_).subspan(batch.first, batch.count)) {
                const Rect box =
                    boxAround(std::span(batcher_.points_).subspan(path.firstPoint, path.pointCount));
                add(intersection(box.grown(path.strokeWidth / 2 + path.softness), batch.clip));
            }
        }
    }
    return all.empty() ? Rect{} : pixelsAround(all);
}

Compositor::Page* Compositor::pageFor(Vec2i size, int stage, bool smooth) {
    for (Page& page : pages_) {
        if ((page.stage != 0 && page.stage != stage) || page.texture->smooth() != smooth) continue;
        const Vec2i room = page.texture->size();
        const Vec2i corner = page.cursor.x + size.x <= room.x ? page.cursor : Vec2i{0, page.rowBottom};
        if (size.x > room.x || corner.y + size.y > room.y) continue;
        page.cursor = corner;
        return &page;
    }
    const auto side = [](int needed) {
        return std::max((needed + pageStep - 1) / pageStep * pageStep, smallestPage);
    };
    const Vec2i room{side(size.x), side(size.y)};
    auto texture = std::make_unique<OwnedTexture>(gpu, room, smooth);
    if (!*texture) return nullptr;
    const auto larger = std::ranges::find_if(pages_, [room](const Page& page) {
        return page.texture->size().x * page.texture->size().y > room.x * room.y;
    });
    return &*pages_.insert(larger, Page{std::move(texture)});
}

std::size_t Compositor::addTarget(const OwnedTexture& texture, int stage) {
    targets_.push_back(
        {stage, {.size = texture.size(), .background = colors::transparent, .target = texture.id()}});
    pixels_ += static_cast<float>(texture.size().x * texture.size().y);
    return targets_.size() - 1;
}

Layer Compositor::close(const Rect& area, float scale, bool smooth) {
    // On a grid that is fixed to the screen, a coarse layer does not shimmer as its content moves.
    const Rect texels = pixelsAround(Rect::at(area.position() * scale, area.size() * scale));
    const Vec2i size = toCell(texels.size());
    Page* page = area.empty() || texels.empty() ? nullptr : pageFor(size, stage_ + 1, smooth);
    if (page == nullptr) {
        settle({}, noTarget);
        return {};
    }
    if (page->stage == 0) page->target = addTarget(*page->texture, page->stage = stage_ + 1);
    const Layer layer{page->texture->id(),
                      toVec2(page->texture->size()),
                      Rect::at(texels.position() / scale, texels.size() / scale),
                      {{scale, scale}, toVec2(page->cursor) - texels.position()},
                      page->stage};
    // An empty texel between layers keeps each out of its neighbours' samples.
    page->rowBottom = std::max(page->rowBottom, page->cursor.y + size.y + 1);
    page->cursor.x += size.x + 1;
    settle(layer, page->target);
    return layer;
}

Layer Compositor::closeOnto(const OwnedTexture& texture, const Rect& area) {
    const Vec2 scale = toVec2(texture.size()) / area.size();
    const Layer layer{
        texture.id(), toVec2(texture.size()), area, {scale, -area.position() * scale}, stage_ + 1};
    settle(layer, texture ? addTarget(texture, layer.stage) : noTarget);
    batcher_.touch();
    return layer;
}

void Compositor::settle(const Layer& layer, std::size_t target) {
    const Outer outer = outers_.back();
    outers_.pop_back();
    for (platform::Batch& batch : batchesSince({outer.firstBatch})) {
        if (!inOpenLayer(batch)) continue;
        const Rect clip = intersection(batch.clip, layer.area);
        if (clip.empty()) batch.count = 0;
        batch.clip = pixelsAround(layer.placement(clip));
        batch.placement = {layer.placement.scale, layer.placement(batch.placement.offset)};
    }
    layerTargets_[batcher_.layer_] = target;
    batcher_.layer_ = outer.layer;
    batcher_.setClip(outer.clip);
    stage_ = outer.stage;
}

void Compositor::use(const Layer& layer) {
    stage_ = std::max(stage_, layer.stage);
}

void Compositor::cover(const Layer& layer, Color tint, Blend blend) {
    use(layer);
    const std::array<Vec2, 4> corners = cornersOf(layer.area);
    const FrameData page{.toTexture = {{1 / layer.textureSize.x, 0}, {0, 1 / layer.textureSize.y}}};
    batcher_.addQuad(layer.texture, blend, loadLanes<Float4>(corners.data()), loadLanes<Float4>(&corners[2]),
                     std::bit_cast<Word4>(page.uvsOf(layer.placement(layer.area))),
                     Word4{} + std::bit_cast<std::uint32_t>(premultiplied(tint)));
}

void Compositor::draw(const Layer& layer, Color tint, Blend blend, const Transform& place) {
    if (!layer) return;
    use(layer);
    // Texture coordinates come in steps. The corners go to where those steps lie, so texels land on pixels.
    const Float4 steps = float{platform::uvOne} / twice(layer.textureSize);
    const Float4 scale = twice(layer.placement.scale);
    const Float4 offset = twice(layer.placement.offset);
    const Word4 wholes = nearestWholes((edgesOf(layer.area) * scale + offset) * steps);
    const Float4 edges = (asFloats(wholes) / steps - offset) / scale;
    const Float4 xs = shuffled<0, 2, 2, 0>(edges, edges);
    const Float4 ys = shuffled<1, 1, 3, 3>(edges, edges);
    const Float4 across = twice(place.across);
    const Float4 down = twice(place.down);
    batcher_.addQuad(layer.texture, blend,
                     twice(place.offset) + across * shuffled<0, 0, 1, 1>(xs, xs) + down * ys[0],
                     twice(place.offset) + across * shuffled<2, 2, 3, 3>(xs, xs) + down * ys[2],
                     shuffled<0, 2, 2, 0>(wholes, wholes) | shuffled<1, 1, 3, 3>(wholes, wholes) << 16,
                     Word4{} + std::bit_cast<std::uint32_t>(premultiplied(tint)));
}

} // namespace skiff::detail
