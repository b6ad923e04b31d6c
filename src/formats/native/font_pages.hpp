#pragma once

#include "formats/pixel_use.hpp"

#include <skiff/core/color.hpp>
#include <skiff/core/grid.hpp>

namespace skiff::detail {

/// Turns a font's page, with straight alpha, into what the renderer takes. A native host does this as it
/// loads, and the asset step for the web, where a page's channels cannot be read without loss. Twice is as
/// good as once, but for a `channel`.
void prepareFontPage(Grid<Color>& page, PixelUse use);

} // namespace skiff::detail
