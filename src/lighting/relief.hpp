#pragma once

#include "render/compositor.hpp"

namespace skiff::detail {

/// What normal maps add to a light map. Only a game that has one links it.
class Relief {
public:
    virtual ~Relief() = default;

    /// Gives a picture's texture a normal map, in place of any other.
    virtual void set(platform::TextureId picture, platform::TextureId normals) = 0;
    /// Draws the way that each surface behind the darkness faces.
    virtual Layer drawNormals(const Brush& brush) const = 0;
    /// Has the beams that were drawn since `mark` light those surfaces.
    virtual void shade(Compositor& compositor, Compositor::Mark mark, const Layer& normals) const = 0;
};

std::unique_ptr<Relief> makeRelief();

} // namespace skiff::detail
