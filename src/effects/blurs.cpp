// The effects that blur: blur, glow, drop shadow and bloom.

#include "effects/effect_state.hpp"

#include <algorithm>
#include <cmath>

namespace skiff {

using detail::Brush;
using detail::builtInShader;
using detail::EffectState;
using detail::Layer;
using detail::ShaderSource;
using detail::Shading;

namespace {

/// The most that 13 texels can blur, as a standard deviation.
constexpr float widestKernel = 2.3F;

/// A radius is two standard deviations, and three hold all that shows.
float reachOfRadius(const EffectState& state) {
    return 1.5F * state["radius"][0];
}

Layer blurredByRadius(const EffectState& state, const Brush& brush, const Shading& shading) {
    return detail::blurred(brush, shading.source, state["radius"][0] * shading.pixelsPerUnit / 2);
}

/// A glow is a shadow that is light and lies in the middle.
void useHalo(EffectState& state) {
    static const ShaderSource shader = builtInShader(R"(
uniform sampler2D soft;uniform vec4 color;uniform vec2 offset;uniform float radius,strength=1.;
vec4 shade(vec2 at){
  vec4 own=skiffTap(at);
  float cover=min(skiffPicture(soft,at-offset*skiffScale()).a*strength,1.);
  return own+skiffPremultiplied(color)*cover*(1.-own.a);
})");
    state.use(shader);
    state.makeHelper = blurredByRadius;
    state.reach = [](const EffectState& each) {
        return reachOfRadius(each) + std::max(std::fabs(each["offset"][0]), std::fabs(each["offset"][1]));
    };
}

} // namespace

Layer detail::blurred(const Brush& brush, Layer layer, float deviation) {
    static const ShaderSource copy = builtInShader("vec4 shade(vec2 at){return skiffTap(at);}");
    // Each tap but the middle one lies between two texels, and so weighs both.
    static const ShaderSource line = builtInShader(R"(
uniform vec3 taps[3];
vec4 shade(vec2 at){
  vec4 sum=skiffTap(at)*(1.-2.*(taps[0].z+taps[1].z+taps[2].z));
  for(int i=0;i<3;i++)sum+=(skiffTap(at+taps[i].xy)+skiffTap(at-taps[i].xy))*taps[i].z;
  return sum;
})");
    std::array<platform::Uniform, ShaderSource::sourceValues + 3> values{};
    if (!layer || !(deviation > 0.2F)) return layer;
    // A wide blur is a narrow one of a smaller picture.
    while (layer && deviation * layer.placement.scale.x > widestKernel &&
           layer.placement.scale.x > 1.0F / 128)
        layer = Shading{copy, std::span(values).first(copy.values.size()), layer}.drawLayer(
            brush, layer.placement.scale.x / 2);

    // Shrinking it and stretching it again blur too.
    const float scale = layer.placement.scale.x;
    const float texels = std::min(deviation * scale, widestKernel);
    const float variance = std::max(texels * texels - (scale < 1 ? 0.25F : 0), 0.04F);
    std::array<float, 7> weights{};
    float total = -1;
    for (std::size_t step = 0; step < weights.size(); ++step) {
        weights[step] = power(0.60653F, static_cast<float>(step * step) / variance) + 1e-12F;
        total += 2 * weights[step];
    }
    for (const Vec2 axis : {Vec2{1, 0}, Vec2{0, 1}}) {
        for (std::size_t tap = 0; tap < 3; ++tap) {
            const float weight = weights[2 * tap + 1] + weights[2 * tap + 2];
            const Vec2 offset =
                axis * (static_cast<float>(2 * tap + 1) + weights[2 * tap + 2] / weight) / scale;
            values[ShaderSource::sourceValues + tap] = {offset.x, offset.y, weight / total};
        }
        layer = Shading{line, values, layer}.drawLayer(brush, scale);
    }
    return layer;
}

EffectKind::EffectKind(const Blur& blur)
    : setUp_([blur](EffectState& state, Effect effect) {
          static const ShaderSource shader = builtInShader("uniform sampler2D soft;uniform float radius;vec4 "
                                                           "shade(vec2 at){return skiffPicture(soft,at);}");
          state.use(shader);
          state.makeHelper = blurredByRadius;
          state.reach = reachOfRadius;
          effect.set("radius", blur.radius);
      }) {}

EffectKind::EffectKind(const Glow& glow)
    : setUp_([glow](EffectState& state, Effect effect) {
          useHalo(state);
          effect.set("radius", glow.radius).set("color", glow.color).set("strength", glow.strength);
      }) {}

EffectKind::EffectKind(const DropShadow& shadow)
    : setUp_([shadow](EffectState& state, Effect effect) {
          useHalo(state);
          effect.set("radius", shadow.radius).set("color", shadow.color).set("offset", shadow.offset);
      }) {}

EffectKind::EffectKind(const Bloom& bloom)
    : setUp_([bloom](EffectState& state, Effect effect) {
          static const ShaderSource shader = builtInShader(R"(
uniform sampler2D soft;uniform float threshold,strength,radius;
vec4 shade(vec2 at){return skiffTap(at)+vec4(skiffPicture(soft,at).rgb*strength,0);})");
          state.use(shader);
          state.makeHelper = [](const EffectState& each, const Brush& brush, const Shading& shading) {
              static const ShaderSource bright = builtInShader(R"(
uniform float threshold;
vec4 shade(vec2 at){
  vec4 own=skiffTap(at);
  return own*clamp((max(own.r,max(own.g,own.b))-threshold)/max(1.-threshold,.004),0.,1.);
})");
              std::array<platform::Uniform, ShaderSource::sourceValues + 1> values{};
              values.back() = each["threshold"];
              return detail::blurred(brush, Shading{bright, values, shading.source}.drawLayer(brush, 0.5F),
                                     each["radius"][0] * shading.pixelsPerUnit / 2);
          };
          state.reach = reachOfRadius;
          effect.set("threshold", bloom.threshold)
              .set("strength", bloom.strength)
              .set("radius", bloom.radius);
      }) {}

} // namespace skiff
