#pragma once

#include "platform/host.hpp"

#include <skiff/core/grid.hpp>

namespace skiff::platform {

class Fonts;

/// The line with premultiplied alpha, on a picture of `size`. `origin` is the left end of the baseline.
Grid<Color> paintLine(Fonts& fonts, const TextLine& line, Vec2i size, Vec2 origin);

} // namespace skiff::platform
