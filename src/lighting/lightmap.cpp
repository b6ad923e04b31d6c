#include "lighting/lightmap.hpp"

#include "scene/drawn_places.hpp"

#include <algorithm>
#include <cmath>

namespace skiff::detail {
namespace {

constexpr int lightTextureSide = 128;

float smoothed(float share) {
    share = std::clamp(share, 0.0F, 1.0F);
    return share * share * (3 - 2 * share);
}

/// Makes a texture white, with the opacity that `opacity` gives for each place from {0, 0} to {1, 1}.
void fillWith(OwnedTexture& texture, float (*opacity)(Vec2)) {
    Grid<Color> pixels(texture.size());
    pixels.forEachCell([&](Vec2i cell) {
        pixels[cell] = colors::white.withAlpha(opacity(toVec2(cell) / (lightTextureSide - 1)));
    });
    texture.setPixels({pixels.begin(), pixels.end()});
}

struct LightCorner {
    Vec2 position;
    Vec2 uv;
    Color color;
};

void addLightQuad(Batcher& batcher, platform::TextureId texture, Blend blend,
                  const std::array<LightCorner, 4>& corners) {
    const auto lanes = [&corners](auto pick) {
        return Float4{pick(corners[0]), pick(corners[1]), pick(corners[2]), pick(corners[3])};
    };
    const Float4 xs = lanes([](const LightCorner& corner) { return corner.position.x; });
    const Float4 ys = lanes([](const LightCorner& corner) { return corner.position.y; });
    const Word4 uvs = packedUvs({}, lanes([](const LightCorner& corner) { return corner.uv.x; }),
                                lanes([](const LightCorner& corner) { return corner.uv.y; }));
    const std::array colors{corners[0].color, corners[1].color, corners[2].color, corners[3].color};
    batcher.addQuad(texture, blend, shuffled<0, 4, 1, 5>(xs, ys), shuffled<2, 6, 3, 7>(xs, ys), uvs,
                    std::bit_cast<Word4>(colors));
}

} // namespace

Lightmap::Lightmap(Gpu& gpu)
    : falloff_(gpu, {lightTextureSide, lightTextureSide}, true),
      penumbra_(gpu, {lightTextureSide, lightTextureSide}, true) {
    fillWith(falloff_, [](Vec2 at) {
        const float rest = std::max(1 - 4 * dot(at - Vec2{0.5F, 0.5F}, at - Vec2{0.5F, 0.5F}), 0.0F);
        return rest * rest;
    });
    fillWith(penumbra_, [](Vec2 at) { return at.x == 0 ? 1 : 1 - smoothed(at.x / std::max(at.y, 1e-6F)); });
}

void Lightmap::findBeams(const Brush& brush, float level, bool withHeights) {
    beams_.clear();
    const NodeRef here = NodeStore::find(self);
    for (const Light light : lights) {
        const NodeRef node = NodeStore::find(light);
        const float alpha = shownAlpha(light);
        if (alpha == 0) continue;
        const auto& content = static_cast<const LightContent&>(*node.content());
        const LightStyle& style = content.style;
        Transform place = drawnInto(node, here, brush.progress);
        if (const NodeRef carrier = NodeStore::find(content.carrier.value_or(Node()))) {
            // It takes its carrier's place and heading, but not its squash and stretch.
            const NodeRef parent{node.store, node->parent};
            const Transform carried = drawnInto(carrier, parent, brush.progress);
            const Vec2 along = normalized(carried.across);
            place = drawnInto(parent, here, brush.progress) *
                    Transform{along, {-along.y, along.x}, carried.offset} *
                    drawnInto(node, parent, brush.progress);
        }
        const Brush placed{.transform = brush.transform * place};
        const float scale = placed.pixelsPerUnit();
        const Circle reach{placed.transform.offset, style.radius * scale};
        if (!(reach.radius > 0) || !overlap(reach, brush.context->batcher.clip())) continue;
        Color color = modulate(style.color, light.tint());
        color = premultiplied(
            color.withAlpha(static_cast<float>(color.a) / 255 * alpha * style.intensity * level));
        if (withHeights) color.a = colors::white.withAlpha(style.height / style.radius / 2).a;
        beams_.push_back({reach.center, style.cone < 360_deg ? angleOf(placed.transform.across) : Angle(),
                          reach.radius, style.softness * scale, style.cone, color, style.shadows});
    }
}

void Lightmap::addBeam(Batcher& batcher, const Beam& beam) const {
    const auto corner = [&beam](Vec2 offset, float share) {
        const Color faded = lerp(colors::transparent, beam.color, share);
        return LightCorner{beam.position + offset * beam.radius, offset / 2 + Vec2{0.5F, 0.5F}, faded};
    };
    if (!(beam.cone < 360_deg)) {
        return addLightQuad(batcher, falloff_.id(), Blend::Add,
                            {corner({-1, -1}, 1), corner({1, -1}, 1), corner({1, 1}, 1), corner({-1, 1}, 1)});
    }
    // A fan, whose outer blades fade. They are narrow enough for their ends to lie where no light is left.
    const int blades = std::max(24, static_cast<int>(beam.cone.degrees() / 4));
    const float fading = std::min(0.25F, 20 / std::max(beam.cone.degrees(), 1.0F));
    const auto spoke = [&](float step) {
        const float share = step / static_cast<float>(blades);
        return std::pair(direction(beam.heading + beam.cone * (share - 0.5F)),
                         smoothed(std::min(share, 1 - share) / fading));
    };
    for (int blade = 0; blade < blades; ++blade) {
        const auto [from, fromShare] = spoke(static_cast<float>(blade));
        const auto [to, toShare] = spoke(static_cast<float>(blade + 1));
        std::array corners{corner({}, (fromShare + toShare) / 2), corner(from, fromShare),
                           corner(to, toShare), corner(to, toShare)};
        // A 2D canvas has only alpha to fade by. GL adds the colour, and has another use for the alpha.
        for (LightCorner& each : corners) each.color.a = batcher.drawsPaths() ? each.color.a : beam.color.a;
        addLightQuad(batcher, falloff_.id(), Blend::Add, corners);
    }
}

void Lightmap::drawBeams(const Brush& brush, std::span<const Beam> beams, const Layer& normals) const {
    Compositor& compositor = Compositor::of(brush);
    const Compositor::Mark mark = compositor.split();
    for (const Beam& beam : beams) {
        if (!beam.shaded) addBeam(brush.context->batcher, beam);
    }
    if (normals) relief->shade(compositor, mark, normals);
}

/// Erases what an edge hides from the light's middle, and beside that a wedge that fades. A wedge inside
/// another edge's shadow changes nothing, so edges need not know their neighbours.
void Lightmap::addShadow(Batcher& batcher, const Beam& beam, const ShadowEdge& edge) const {
    const Blend erase = asBlend(platform::BlendMode::Erase);
    const auto dark = [](Vec2 position) { return LightCorner{position, {0, 1}, colors::white}; };
    const Vec2 first = normalized(edge.from - beam.position);
    const Vec2 second = normalized(edge.to - beam.position);
    const Vec2 along = normalized(edge.to - edge.from);
    // No further than is seen, so that a wide light's wedge still has many texels near its corner.
    const Rect clip = batcher.clip();
    const float reach =
        1.5F * std::min(beam.radius, distance(beam.position, clip.center()) + length(clip.size()) / 2);
    const Vec2 middle = lerp(edge.from, edge.to, 0.5F);
    const Vec2 between = dot(first, second) > -0.99F ? normalized(first + second) : Vec2{along.y, -along.x};
    const Vec2 tip = beam.position + between * (reach + std::max(distance(edge.from, beam.position),
                                                                 distance(edge.to, beam.position)));
    for (const auto& [corner, away, side] :
         {std::tuple(edge.from, first, -1.0F), std::tuple(edge.to, second, 1.0F)}) {
        const Vec2 end = corner + away * reach;
        addLightQuad(batcher, penumbra_.id(), erase, {dark(middle), dark(corner), dark(end), dark(tip)});
        const float spread = std::min(beam.softness / std::max(distance(corner, beam.position), 1.0F), 0.6F);
        const LightCorner lit{end + Vec2{-away.y, away.x} * (side * reach * spread), {1, 1}, colors::white};
        if (spread > 0)
            addLightQuad(batcher, penumbra_.id(), erase,
                         {LightCorner{corner, {0, 0}, colors::white}, dark(end), lit, lit});
    }
}

void Lightmap::draw(const Brush& brush, const NodeRecord& /*node*/) {
    Compositor& compositor = Compositor::of(brush);
    Batcher& batcher = brush.context->batcher;
    if (!compositor.hasRoom()) return;
    const bool simple = batcher.drawsPaths();
    // In GL the layer holds half of each level, so that a light can be brighter than white.
    const float level = simple ? 1 : 0.5F;
    const float strength = static_cast<float>(brush.tint.a) / 255;
    const Rect clip = batcher.clip();
    findBeams(brush, level * strength, !simple && relief);
    const Layer normals = simple || !relief || beams_.empty() ? Layer() : relief->drawNormals(brush);
    // Light changes slowly across the screen, unless it shows relief.
    const float scale = normals ? 1 : 0.5F;
    const Rect area = clip.grown(2 / scale);

    if (!simple && !casters.empty()) {
        casters.locate(brush, NodeStore::find(self));
        for (Beam& beam : beams_) {
            const std::span<const ShadowEdge> edges =
                beam.shadows ? casters.farEdges(beam.position, beam.radius) : std::span<const ShadowEdge>();
            if (edges.empty() || !compositor.hasRoom()) continue;
            const Rect lit = intersection(pixelsAround(Rect::at(beam.position, {}).grown(beam.radius)), area);
            compositor.open(lit);
            drawBeams(brush, {&beam, 1}, normals);
            for (const ShadowEdge& edge : edges) addShadow(batcher, beam, edge);
            beam.shaded = compositor.close(lit, scale);
        }
    }

    compositor.open(area);
    const Color even = lerp(colors::white, ambient, strength);
    Brush{.context = brush.context}.fill(area, lerp(colors::black, {even.r, even.g, even.b, 255}, level));
    drawBeams(brush, beams_, normals);
    for (const Beam& beam : beams_) compositor.draw(beam.shaded, colors::white, Blend::Add);
    compositor.draw(compositor.close(area, scale), colors::white, asBlend(platform::BlendMode::Light));
}

} // namespace skiff::detail
