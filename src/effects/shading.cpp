// Runs a shader over a layer.

#include "effects/effect_state.hpp"

#include <algorithm>

namespace skiff::detail {
namespace {

/// The box of a texture to take samples from, so that none mixes in a neighbour.
platform::Uniform sampleBox(const Rect& shares, Vec2 texel) {
    return {shares.x + texel.x / 2, shares.y + texel.y / 2, shares.right() - texel.x / 2,
            shares.bottom() - texel.y / 2};
}

platform::Placement toShares(const Layer& layer) {
    return {layer.placement.scale / layer.textureSize, layer.placement.offset / layer.textureSize};
}

platform::Uniform sampleBox(const Layer& layer) {
    return sampleBox(toShares(layer)(layer.area), Vec2{1, 1} / layer.textureSize);
}

platform::Uniform axesOf(const Transform& transform) {
    return {transform.across.x, transform.across.y, transform.down.x, transform.down.y};
}

void placeLayer(platform::Uniform* values, const Layer& layer) {
    const platform::Placement shares = toShares(layer);
    values[0] = {shares.scale.x, 0, 0, shares.scale.y};
    values[1] = {shares.offset.x, shares.offset.y, 1e9F, 1e9F};
    values[2] = sampleBox(layer);
}

void placeFrame(platform::Uniform* values, const FrameData* frame) {
    if (frame == nullptr || frame->stored.empty()) {
        // Every place is outside.
        values[1] = {0, 0, -1, -1};
        return;
    }
    const Transform map = frame->toTexture * Transform{{frame->size.x, 0}, {0, frame->size.y}};
    const Vec2 texel = frame->toTexture(Rect{0, 0, 1, 1}).size() / frame->texelsPerUnit;
    values[0] = axesOf(map);
    values[1] = {map.offset.x, map.offset.y, texel.x * 0.51F, texel.y * 0.51F};
    values[2] = sampleBox(frame->toTexture(frame->stored), texel);
}

} // namespace

const Gpu::Shader& compiled(Gpu& gpu, const ShaderSource& shader) {
    return gpu.shader(shader.hash, shader.pictures + 1, [&shader] { return shader.fragment; });
}

void Shading::draw(const Brush& brush, const Rect& area) const {
    Compositor& compositor = Compositor::of(brush);
    const platform::ShaderId id = compiled(compositor.gpu, shader).id;
    if (!source || id == 0) return;
    const platform::Placement shares = toShares(source);
    values[0] = {shares.scale.x, shares.scale.y, shares.offset.x, shares.offset.y};
    values[1] = sampleBox(source);
    values[2] = axesOf(uvToPixels);
    values[3] = {uvToPixels.offset.x, uvToPixels.offset.y, pixelsPerUnit, padding};
    values[4] = axesOf(uvToPixels.inverse());

    const Compositor::Mark mark = compositor.split();
    Layer covering = source;
    covering.area = area;
    compositor.use(helper);
    compositor.cover(covering, {255, 255, 255, brush.tint.a}, brush.blend);
    platform::Batch& batch = compositor.batchesSince(mark)[0];
    for (const ShaderUniform& uniform : shader.uniforms) {
        if (uniform.width > 0) continue;
        const std::size_t slot = batch.textureCount++;
        if (slot == 1 && helper) {
            placeLayer(&values[uniform.place], helper);
            batch.textures[slot] = helper.texture;
        } else {
            const FrameData* frame = slot <= pictures.size() ? pictures[slot - 1].data() : nullptr;
            placeFrame(&values[uniform.place], frame);
            batch.textures[slot] = frame != nullptr ? frame->texture : platform::whiteTexture;
        }
    }
    compositor.setShader(batch, id, values);
}

Layer Shading::drawLayer(const Brush& brush, float scale) const {
    Compositor& compositor = Compositor::of(brush);
    // A coarse layer reaches a little further than its source.
    const Rect area = source.area.grown(1 / scale);
    compositor.open(area);
    draw(forLayer(brush), area);
    return compositor.close(source.area, scale);
}

} // namespace skiff::detail
