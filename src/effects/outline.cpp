// The outline effect. It finds the nearest drawn pixel along each row, and then the nearest of those along
// each column, which is exact at any width and costs in step with it.

#include "effects/effect_state.hpp"

#include <algorithm>
#include <cmath>

namespace skiff {
namespace {

/// Gives how far along its row the nearest drawn pixel is, in 255ths, and how far inside that pixel the edge
/// lies.
detail::Layer nearestInRows(const detail::EffectState& state, const detail::Brush& brush,
                            const detail::Shading& shading) {
    static const detail::ShaderSource shader = detail::builtInShader(R"(
uniform float reach;
vec4 shade(vec2 at){
  vec2 best=vec2(255,0);
  for(float x=-reach;x<=reach;x++){
    float alpha=skiffTap(at+vec2(x,0)).a;
    if(alpha>.1&&abs(x)+1.-alpha<best.x+best.y)best=vec2(abs(x),1.-alpha);
  }
  return vec4(best.x/255.,best.y,0,1);
})");
    std::array<platform::Uniform, detail::ShaderSource::sourceValues + 1> values{};
    const float reach = std::ceil(state["width"][0] * shading.pixelsPerUnit);
    values.back() = {reach > 0 ? std::min(reach, 64.0F) : 0};
    return detail::Shading{shader, values, shading.source}.drawLayer(brush, 1);
}

} // namespace

EffectKind::EffectKind(const Outline& outline)
    : setUp_([outline](detail::EffectState& state, Effect effect) {
          static const detail::ShaderSource shader = detail::builtInShader(R"(
uniform sampler2D rows;uniform float width;uniform vec4 color;
vec4 shade(vec2 at){
  float pixels=clamp(width*skiffScale(),0.,64.),reach=ceil(pixels),best=255.;
  for(float y=-reach;y<=reach;y++){
    vec2 row=skiffPicture(rows,at+vec2(0,y)).xy;
    best=min(best,length(vec2(row.x*255.,y))+row.y);
  }
  vec4 own=skiffTap(at);
  return own+skiffPremultiplied(color)*clamp(pixels+1.-best,0.,min(pixels*4.,1.))*(1.-own.a);
})");
          state.use(shader);
          state.makeHelper = nearestInRows;
          state.reach = [](const detail::EffectState& each) { return each["width"][0]; };
          effect.set("width", outline.width).set("color", outline.color);
      }) {}

} // namespace skiff
