#include "effects/effect_state.hpp"

#include "drawables/resources.hpp"
#include "scene/scene_graph.hpp"
#include "scene/transforms.hpp"

#include <skiff/core/strings.hpp>

#include <algorithm>
#include <cmath>

namespace skiff::detail {
namespace {

/// In pixels.
constexpr float widestPadding = 1024;

/// What uv runs across, in the subject's own coordinates; empty if it has no size.
Rect boxOfSubject(const Subject& subject) {
    if (subject.node == nullptr) return subject.area;
    const NodeRef node = *subject.node;
    Rect box = ownBox(node);
    if (!box.empty() || !node->isGroup()) return box;
    for (const NodeIndex index : node->extras->group.members) {
        const Node member = node.store->handle(index);
        const Rect inner = member.visible() ? member.bounds() : Rect{};
        if (!inner.empty()) box = box.empty() ? inner : enclosing(box, inner);
    }
    return box;
}

} // namespace

bool hasRoom(const Brush& brush, const Subject& subject) {
    if (Compositor::of(brush).hasRoom()) return true;
    subject.graph.warnings.add(
        "The effects and masks of a frame may cover 64 million pixels; the rest are left out");
    return false;
}

void EffectState::use(const ShaderSource& source) {
    shader = &source;
    values = source.values;
    drivers.resize(values.size());
    pictures.resize(static_cast<std::size_t>(source.pictures));
    // Now, so that the first frame to show it does not stall.
    compiled(Gpu::of(DrawableResources::of(NodeStore::find(owner)).device), source);
}

const ShaderUniform* EffectState::parameter(std::string_view name) const {
    if (shader == nullptr) return nullptr;
    if (const ShaderUniform* found = shader->uniform(name)) return found;
    std::vector<std::string_view> known;
    for (const ShaderUniform& uniform : shader->uniforms) known.emplace_back(uniform.name);
    SceneGraph::of(NodeStore::find(owner))
        .warnings.add(concat(file.empty() ? std::string("This effect") : file, " has ",
                             unknownName("parameter", name, known)));
    return nullptr;
}

bool EffectState::canDraw(const Brush& brush, const Subject& subject) const {
    if (shader == nullptr) return false;
    const Gpu::Shader& program = compiled(Compositor::of(brush).gpu, *shader);
    // The engine's own effects are only for show, and a browser with no WebGL does without them.
    if (program.id == 0 && (!file.empty() || !brush.context->batcher.drawsPaths())) {
        subject.graph.warnings.add(concat(file.empty() ? std::string("An effect") : file,
                                          " cannot run here, so its node is drawn plain: ", program.failure));
    }
    return program.id != 0 && hasRoom(brush, subject);
}

void EffectState::setAutomatic(std::string_view name, int width, platform::Uniform value) {
    const ShaderUniform* uniform = shader->uniform(name);
    if (uniform != nullptr && uniform->width == width && drivers[uniform->place] == 0)
        values[uniform->place] = value;
}

void EffectState::draw(const Brush& brush, const Subject& subject) {
    if (!canDraw(brush, subject)) return subject.draw(brush);
    Compositor& compositor = Compositor::of(brush);
    const float pixelsPerUnit = brush.pixelsPerUnit();
    const float wanted = reach ? std::ceil(reach(*this) * pixelsPerUnit) : 0;
    const float padding = wanted > 0 ? std::min(wanted, widestPadding) : 0;
    const bool isView = subject.node == nullptr;
    // What lies just outside the clip may cast its shadow inside. A view has nothing outside.
    const Rect limit = brush.context->batcher.clip().grown(isView ? 0 : padding);

    compositor.open(limit);
    if (isView) forLayer(brush).fill(subject.area.grown(1), subject.graph.background);
    subject.draw(forLayer(brush));
    Rect area = isView ? limit : compositor.drawnBounds();
    const Rect box = shader->readsUv ? boxOfSubject(subject) : Rect{};
    // A game's own shader may paint where its node is transparent.
    if (const Rect covered = pixelsAround(intersection(brush.transform(box), limit));
        !file.empty() && !covered.empty())
        area = area.empty() ? covered : enclosing(area, covered);
    const Rect spanned = box.empty() ? area : box;
    // Samples stop at the layer's edge, so a transparent rim makes all beyond it transparent.
    const Layer source = compositor.close(area.empty() ? area : intersection(area.grown(padding + 1), limit));
    if (!source) return;

    const Transform span{{spanned.width, 0}, {0, spanned.height}, spanned.position()};
    const Vec2 size = box.empty() ? area.size() / pixelsPerUnit : box.size();
    setAutomatic("time", 1, {static_cast<float>(brush.time.count())});
    setAutomatic("size", 2, {size.x, size.y});
    Shading shading{*shader,       values, source, {}, pictures, box.empty() ? span : brush.transform * span,
                    pixelsPerUnit, padding};
    if (makeHelper != nullptr) shading.helper = makeHelper(*this, brush, shading);
    shading.draw(brush, source.area);
}

} // namespace skiff::detail
