// The effects that take each pixel from another place.

#include "effects/effect_state.hpp"

#include <algorithm>
#include <cmath>

namespace skiff {

using detail::builtInShader;
using detail::EffectState;
using detail::ShaderSource;

EffectKind::EffectKind(const Pixelate& pixelate)
    : setUp_([pixelate](EffectState& state, Effect effect) {
          static const ShaderSource shader = builtInShader(R"(
uniform float block;uniform vec2 size;
vec4 shade(vec2 at){
  if(block*skiffScale()<=1.)return skiffTap(at);
  vec2 blocks=size/block;
  return skiffTap(floor(skiffPixel((floor((skiffUv(at)-.5)*blocks)+.5)/blocks+.5))+.5);
})");
          state.use(shader);
          state.reach = [](const EffectState& each) { return each["block"][0] / 2; };
          effect.set("block", pixelate.block);
      }) {}

EffectKind::EffectKind(const Displacement& displacement)
    : setUp_([displacement](EffectState& state, Effect effect) {
          static const ShaderSource shader = builtInShader(R"(
uniform sampler2D map;uniform vec2 strength,repeats,scroll,size;
vec4 shade(vec2 at){
  vec2 uv=skiffUv(at);
  vec4 shift=texture(map,uv*repeats+scroll);
  return skiffTap(skiffPixel(uv-(shift.rg*255.-128.)/127.*shift.a*strength/size));
})");
          state.use(shader);
          state.reach = [](const EffectState& each) {
              return std::max(std::fabs(each["strength"][0]), std::fabs(each["strength"][1]));
          };
          effect.set("map", displacement.map).set("strength", displacement.strength);
          effect.set("repeats", displacement.repeats).set("scroll", displacement.scroll);
      }) {}

EffectKind::EffectKind(const Crt& crt)
    : setUp_([crt](EffectState& state, Effect effect) {
          static const ShaderSource shader = builtInShader(R"(
uniform float curvature,scanlines,lineHeight,fringe;uniform vec2 size;
vec4 shade(vec2 at){
  vec2 bent=skiffUv(at)*2.-1.;
  bent*=1.+curvature*bent.yx*bent.yx;
  vec2 uv=bent*.5+.5,from=skiffPixel(uv),stray=vec2(fringe*skiffScale(),0);
  vec4 own=skiffTap(from);
  own.rb=vec2(skiffTap(from+stray).r,skiffTap(from-stray).b);
  // Lines that are nearly as fine as the pixels would only make moire.
  float depth=scanlines*smoothstep(1.5,3.,lineHeight*skiffScale());
  own.rgb*=1.-depth*(.5+.5*cos(uv.y*size.y/max(lineHeight,.01)*6.28319));
  vec2 inside=clamp((1.-abs(bent))*size*skiffScale()*.5+.5,0.,1.);
  return mix(vec4(0,0,0,skiffTap(at).a),own,inside.x*inside.y);
})");
          state.use(shader);
          effect.set("curvature", crt.curvature).set("scanlines", crt.scanlines);
          effect.set("lineHeight", crt.lineHeight).set("fringe", crt.fringe);
      }) {}

} // namespace skiff
