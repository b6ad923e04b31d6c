#include "lighting/relief.hpp"

#include <algorithm>

namespace skiff::detail {
namespace {

/// Draws a quad as the way that its surface faces. The way that its texture runs across the screen tells how
/// it is turned and flipped. `values` says which slots have a normal map.
constexpr const char* normalsShader = R"(
vec2 across=dFdx(at)*4096.,down=dFdy(at)*4096.;
vec2 right=vec2(down.y,-across.y),lower=vec2(-down.x,across.x);
vec2 lean=(partner.rg/max(partner.a,.004)*255.-128.)/127.*values[slot/4u][slot%4u]*step(.004,partner.a);
lean=(lean.x*right/max(length(right),1e-9)-lean.y*lower/max(length(lower),1e-9))*sign(across.x*down.y-across.y*down.x);
pixel=vec4((lean*127.+128.)/255.,1,1)*texel.a*tint.a;)";

/// A flat surface gets the light as it is; one that leans gets more toward the light, and less away from it.
constexpr const char* reliefShader = R"(
vec4 surface=textureLod(pages[1],position*values[0].xy+values[0].zw,0.);
vec2 lean=(surface.rg*255.-128.*surface.a)/127.;
float facing=sqrt(max(1.-dot(lean,lean),0.))+dot(lean,1.-2.*at)/max(tint.a*2.,.02);
pixel=vec4(texture(pages[0],at).rgb*tint.rgb*clamp(facing,0.,2.),0);)";

class NormalMaps final : public Relief {
    struct NormalMap {
        platform::TextureId picture;
        platform::TextureId normals;
    };

    void set(platform::TextureId picture, platform::TextureId normals) override {
        std::erase_if(maps_, [picture](const NormalMap& old) { return old.picture == picture; });
        maps_.push_back({picture, normals});
    }
    Layer drawNormals(const Brush& brush) const override;
    void shade(Compositor& compositor, Compositor::Mark mark, const Layer& normals) const override;

    std::vector<NormalMap> maps_;
};

/// Draws once more the quads that are behind the darkness, with the same vertices and another shader.
Layer NormalMaps::drawNormals(const Brush& brush) const {
    Compositor& compositor = Compositor::of(brush);
    const Rect clip = brush.context->batcher.clip();
    const std::size_t count = compositor.split().batch;
    const std::uint16_t behind = compositor.openLayer();
    const int stage = compositor.stage();
    compositor.open(clip);
    compositor.use({.stage = stage});
    for (std::size_t index = 0; index < count; ++index) {
        platform::Batch batch = compositor.batchesSince({})[index];
        if (batch.layer != behind || batch.blend != platform::BlendMode::Normal || !overlap(batch.clip, clip))
            continue;
        // An effect's quad has its node's picture in the first slot.
        if (batch.shader != 0) batch.textureCount = 1;
        const std::size_t slots = std::bit_ceil(std::size_t{batch.textureCount});
        std::array<platform::Uniform, 2> mapped{};
        for (std::size_t slot = 0; slot < slots; ++slot) {
            const auto map = std::ranges::find(maps_, batch.textures[slot], &NormalMap::picture);
            batch.textures[slots + slot] = map != maps_.end() ? map->normals : platform::whiteTexture;
            mapped[slot / 4][slot % 4] = map != maps_.end() ? 1 : 0;
        }
        compositor.setShader(batch, compositor.gpu.quadShader(normalsShader, batch.textureCount, 2, true),
                             mapped);
        compositor.addBatch(batch);
    }
    return compositor.close(clip);
}

void NormalMaps::shade(Compositor& compositor, Compositor::Mark mark, const Layer& normals) const {
    compositor.use(normals);
    const Vec2 scale = normals.placement.scale / normals.textureSize;
    const Vec2 offset = normals.placement.offset / normals.textureSize;
    const platform::Uniform toNormals{scale.x, scale.y, offset.x, offset.y};
    for (platform::Batch& batch : compositor.batchesSince(mark)) {
        batch.textures[1] = normals.texture;
        compositor.setShader(batch, compositor.gpu.quadShader(reliefShader, 1, 1, true), {&toNormals, 1});
    }
}

} // namespace

std::unique_ptr<Relief> makeRelief() {
    return std::make_unique<NormalMaps>();
}

} // namespace skiff::detail
