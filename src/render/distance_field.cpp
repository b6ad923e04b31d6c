#include "render/distance_field.hpp"

namespace skiff::detail {
namespace {

/// `steepness` is the range in pixels of the screen. The edge stays half of one above the lowest value, or
/// the whole quad would show. The 2% more make up for rounding to 8 bits, which would leave a faint fringe.
constexpr const char* distanceFieldSource =
    "vec2 texels=at*vec2(textureSize(pages[0],0)),across=dFdx(texels),down=dFdy(texels);"
    "float steepness=max(values[0].x*inversesqrt((dot(across,across)+dot(down,down))*.5),1.),"
    "median=max(min(texel.r,texel.g),min(max(texel.r,texel.g),texel.b));"
    "pixel=tint*clamp((median-max(values[0].y,.5/steepness))*steepness*1.02+.5,0.,1.);";

} // namespace

DistanceFieldQuads::DistanceFieldQuads(const Brush& brush, float range, float edge)
    : compositor_(Compositor::of(brush)), start_(compositor_.split()), values_{range, edge},
      drawsPaths_(brush.context->batcher.drawsPaths()) {}

DistanceFieldQuads::~DistanceFieldQuads() {
    for (platform::Batch& batch : compositor_.batchesSince(start_)) {
        const platform::ShaderId shader =
            drawsPaths_ ? platform::distanceFieldShader
                        : compositor_.gpu.quadShader(distanceFieldSource, batch.textureCount, 1);
        compositor_.setShader(batch, shader, {&values_, 1});
    }
}

} // namespace skiff::detail
