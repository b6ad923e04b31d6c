#pragma once

#include "render/compositor.hpp"

namespace skiff::detail {

/// While one exists, the quads that are added show their textures as distance fields: the median of the three
/// channels, cut off at a value.
class DistanceFieldQuads {
public:
    /// `range` is the distance in texels that the values from 0 to 1 span, and `edge` the value of the
    /// outline.
    DistanceFieldQuads(const Brush& brush, float range, float edge);
    DistanceFieldQuads(const DistanceFieldQuads&) = delete;
    DistanceFieldQuads& operator=(const DistanceFieldQuads&) = delete;
    ~DistanceFieldQuads();

private:
    Compositor& compositor_;
    Compositor::Mark start_;
    platform::Uniform values_;
    bool drawsPaths_;
};

} // namespace skiff::detail
