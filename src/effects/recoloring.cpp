// The effects that change each pixel's colour and leave it in its place.

#include "effects/effect_state.hpp"
#include "scene/scene_graph.hpp"

#include <algorithm>

namespace skiff {

using detail::builtInShader;
using detail::EffectState;
using detail::ShaderSource;

namespace {

/// How bright red, green and blue look, by Rec. 709.
constexpr std::array lumaShares{0.2126F, 0.7152F, 0.0722F};

/// The matrix whose entry for two of red, green and blue is `entry(row, column)`, and that keeps alpha.
template <class Entry>
ColorMatrix matrixOf(Entry entry, float offset = 0) {
    ColorMatrix matrix{.offset = {offset, offset, offset, 0}};
    for (std::size_t row = 0; row < 3; ++row) {
        for (std::size_t column = 0; column < 3; ++column) matrix.rows[4 * row + column] = entry(row, column);
    }
    return matrix;
}

ColorMatrix scalingMatrix(float factor, float offset) {
    return matrixOf([factor](std::size_t row, std::size_t column) { return row == column ? factor : 0; },
                    offset);
}

} // namespace

ColorMatrix ColorMatrix::saturation(float level) {
    return matrixOf([level](std::size_t row, std::size_t column) {
        return lerp(lumaShares[column], row == column ? 1 : 0, level);
    });
}

ColorMatrix ColorMatrix::brightness(float factor) {
    return scalingMatrix(factor, 0);
}

ColorMatrix ColorMatrix::contrast(float factor) {
    return scalingMatrix(factor, (1 - factor) / 2);
}

ColorMatrix ColorMatrix::negative() {
    return scalingMatrix(-1, 1);
}

ColorMatrix ColorMatrix::hue(Angle turn) {
    // A turn about the axis of greys.
    const Vec2 along = direction(turn);
    return matrixOf([along](std::size_t row, std::size_t column) {
        const float across = along.y * 0.57735F * (row == (column + 1) % 3 ? 1.0F : -1.0F);
        return (1 - along.x) / 3 + (row == column ? along.x : across);
    });
}

ColorMatrix ColorMatrix::sepia() {
    constexpr std::array tone{1.2F, 1.0F, 0.76F};
    return matrixOf([&tone](std::size_t row, std::size_t column) { return tone[row] * lumaShares[column]; });
}

ColorMatrix ColorMatrix::then(const ColorMatrix& next) const {
    const auto entry = [](const ColorMatrix& matrix, std::size_t row, std::size_t column) {
        return lerp(row == column ? 1 : 0, matrix.rows[4 * row + column], matrix.amount);
    };
    ColorMatrix both{.rows = {}};
    for (std::size_t row = 0; row < 4; ++row) {
        both.offset[row] = next.offset[row] * next.amount;
        for (std::size_t middle = 0; middle < 4; ++middle) {
            both.offset[row] += entry(next, row, middle) * offset[middle] * amount;
            for (std::size_t column = 0; column < 4; ++column)
                both.rows[4 * row + column] += entry(next, row, middle) * entry(*this, middle, column);
        }
    }
    return both;
}

EffectKind::EffectKind(const ColorMatrix& matrix)
    : setUp_([matrix](EffectState& state, Effect effect) {
          static const ShaderSource shader = builtInShader(R"(
uniform vec4 rows[4],offset;uniform float amount;
vec4 shade(vec2 at){
  vec4 own=skiffStraight(skiffTap(at));
  return skiffPremultiplied(mix(own,own*mat4(rows[0],rows[1],rows[2],rows[3])+offset,amount));
})");
          state.use(shader);
          effect.set("rows", matrix.rows).set("offset", matrix.offset).set("amount", matrix.amount);
      }) {}

EffectKind::EffectKind(const PaletteSwap& swap)
    : setUp_([swap](EffectState& state, Effect effect) {
          static const ShaderSource shader = builtInShader(R"(
uniform vec4 from[32],to[32];uniform float tolerance;uniform int count;
vec4 shade(vec2 at){
  vec4 own=skiffStraight(skiffTap(at)),best=own;
  float least=tolerance+.002;
  for(int i=0;i<count;i++){
    vec3 gap=own.rgb-skiffValue(5+i).rgb;
    vec4 other=skiffValue(37+i);
    float off=max(abs(gap.r),max(abs(gap.g),abs(gap.b)));
    if(off<least){least=off;best=vec4(other.rgb+gap,other.a*own.a);}
  }
  return skiffPremultiplied(best);
})");
          state.use(shader);
          const std::size_t count = std::min({swap.from.size(), swap.to.size(), std::size_t{32}});
          if (count < std::max(swap.from.size(), swap.to.size())) {
              detail::SceneGraph::of(detail::NodeStore::find(state.owner))
                  .warnings.add("A PaletteSwap needs as many colours in `to` as in `from`, and at most 32");
          }
          effect.set("from", std::span(swap.from).first(count)).set("to", std::span(swap.to).first(count));
          effect.set("tolerance", swap.tolerance).set("count", static_cast<float>(count));
      }) {}

EffectKind::EffectKind(const Dissolve& dissolve)
    : setUp_([dissolve](EffectState& state, Effect effect) {
          static const ShaderSource shader = builtInShader(R"(
uniform float amount,grain;uniform vec4 rim;uniform vec2 size;
float chance(vec2 cell){
  uvec2 bits=uvec2(ivec2(cell)+4096)*uvec2(2654435761u,2246822519u);
  uint mixed=(bits.x^bits.y>>3)*3266489917u;
  return float((mixed^mixed>>15)*668265263u>>8)/16777216.;
}
float patches(vec2 at){
  vec2 cell=floor(at),t=smoothstep(0.,1.,at-cell),step=vec2(1,0);
  return mix(mix(chance(cell),chance(cell+step),t.x),mix(chance(cell+step.yx),chance(cell+1.),t.x),t.y);
}
vec4 shade(vec2 at){
  vec2 place=skiffUv(at)*size/max(grain,.01);
  float level=smoothstep(.1,.9,patches(place)*.7+patches(place*2.7)*.3)-amount*1.14+.12;
  vec4 own=skiffTap(at);
  own.rgb=mix(own.rgb,rim.rgb*own.a,rim.a*(1.-smoothstep(.06,.12,level)));
  return own*smoothstep(-.02,.02,level);
})");
          state.use(shader);
          effect.set("amount", dissolve.amount).set("grain", dissolve.grain).set("rim", dissolve.rim);
      }) {}

EffectKind::EffectKind(const Vignette& vignette)
    : setUp_([vignette](EffectState& state, Effect effect) {
          static const ShaderSource shader = builtInShader(R"(
uniform float strength,start;uniform vec4 color;
vec4 shade(vec2 at){
  vec4 own=skiffTap(at);
  float depth=smoothstep(min(start,.999),1.,length(skiffUv(at)-.5)*1.41421)*strength*color.a;
  return vec4(mix(own.rgb,color.rgb*own.a,clamp(depth,0.,1.)),own.a);
})");
          state.use(shader);
          effect.set("strength", vignette.strength).set("start", vignette.start).set("color", vignette.color);
      }) {}

} // namespace skiff
