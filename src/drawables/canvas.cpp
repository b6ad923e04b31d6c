#include "animation/animator.hpp"
#include "drawables/resources.hpp"
#include "render/surface.hpp"
#include "scene/drawn_places.hpp"

#include <skiff/nodes/factory.hpp>

#include <algorithm>
#include <cmath>

namespace skiff {
namespace {

using detail::Brush;
using detail::NodeRef;
using detail::NodeStore;

constexpr float longestCanvasSide = 4096;

class CanvasContent final : public detail::Content {
public:
    CanvasContent(detail::Gpu& gpu, Vec2 size, Vec2i pixels)
        : size(size), surface(gpu, pixels, !gpu.device.pixelArt), frame(&surface.texture().frame(size)) {}

    void draw(const Brush& brush, const detail::NodeRecord& node) override {
        Brush placed = brush;
        if (brush.context->pixelArt) {
            const Vec2 corner = brush.transform(node.box().position());
            placed.transform.offset += detail::nearestPixel(corner) - corner;
        }
        Painter(placed).image(frame, node.box());
    }

    /// The size that it was made with, in whose units it is painted.
    const Vec2 size;
    detail::Surface surface;
    const Frame frame;
};

CanvasContent* canvasOf(const Canvas& canvas) {
    return static_cast<CanvasContent*>(NodeStore::find(canvas).content());
}

void paintCanvas(const Canvas& canvas, const Function<void(const Painter&)>& paint, bool erases) {
    CanvasContent* content = canvasOf(canvas);
    if (content == nullptr) return;
    const NodeRef node = NodeStore::find(canvas);
    const auto draw = [&](Brush brush) {
        const Vec2 scale = toVec2(content->surface.texture().size()) / content->size;
        brush.transform = {{scale.x, 0}, {0, scale.y}};
        brush.time = ticks(detail::Animator::of(node).tasks.now());
        paint(Painter(brush));
    };
    if (!content->surface.paint(draw, erases))
        detail::SceneGraph::of(node).warnings.add(
            "A canvas cannot be drawn on while a canvas is being drawn on");
}

void sortWithin(NodeRef node) {
    if (!node->isGroup()) return;
    node.store->sortMembers(node.index);
    for (const detail::NodeIndex member : node->extras->group.members) sortWithin({node.store, member});
}

void paintNode(const Canvas& canvas, Node node, bool erases) {
    const NodeRef here = NodeStore::find(canvas);
    const NodeRef drawn = NodeStore::find(node);
    if (!here || !drawn) return;
    if (here.store != drawn.store)
        return detail::SceneGraph::of(here).warnings.add("A canvas cannot draw a node of another scene");
    sortWithin(drawn);
    const auto paint = [&](const Painter& painter) {
        const Rect box = here->box();
        const Vec2 stretch = canvasOf(canvas)->size / box.size();
        Brush brush = painter.brush();
        brush.transform =
            brush.transform * detail::Transform{{stretch.x, 0}, {0, stretch.y}, -box.position() * stretch};
        detail::drawFrom(here, drawn, brush);
    };
    paintCanvas(canvas, paint, erases);
}

} // namespace

Canvas Factory::canvas(Vec2 position, Vec2 size, float resolution) const {
    const NodeRef home = NodeStore::find(parent_);
    if (!home) return {};
    detail::RenderDevice& device = detail::DrawableResources::of(home).device;
    detail::SceneGraph& graph = detail::SceneGraph::of(home);
    const auto side = [](float wanted) { return wanted >= 1 ? std::min(wanted, 1e7F) : 1; };
    size = {side(size.x), side(size.y)};
    if (!(resolution > 0))
        resolution = device.pixelArt ? 1 : std::clamp(graph.viewport.pixelsPerUnit(), 1.0F, 2.0F);
    resolution = std::min(resolution, longestCanvasSide / std::max(size.x, size.y));
    const Vec2i pixels =
        toCell({side(std::round(size.x * resolution)), side(std::round(size.y * resolution))});

    auto content = std::make_unique<CanvasContent>(detail::Gpu::of(device), size, pixels);
    if (!content->surface.texture())
        graph.warnings.add("A game may have at most 4,096 canvases and made pictures at once");
    const auto canvas = NodeStore::create(parent_, Canvas::kind, position, std::move(content)).as<Canvas>();
    canvas.setSize(size);
    canvas.onLost([&graph] {
        graph.warnings.add("A canvas has lost its picture; give it Canvas::onLost to paint it again");
    });
    return canvas;
}

void Canvas::draw(Node node) const {
    paintNode(*this, node, false);
}

void Canvas::draw(const Function<void(const Painter&)>& paint) const {
    paintCanvas(*this, paint, false);
}

void Canvas::erase(Node node) const {
    paintNode(*this, node, true);
}

void Canvas::erase(const Function<void(const Painter&)>& paint) const {
    paintCanvas(*this, paint, true);
}

void Canvas::clear(Color color) const {
    if (CanvasContent* content = canvasOf(*this)) content->surface.clear(color);
}

Frame Canvas::frame() const {
    const CanvasContent* content = canvasOf(*this);
    return content != nullptr ? content->frame : Frame();
}

void Canvas::onLost(Function<void()> redraw) const {
    if (CanvasContent* content = canvasOf(*this)) content->surface.onLost = std::move(redraw);
}

} // namespace skiff
