#pragma once

#include "common/files.hpp"
#include "common/picture.hpp"

#include <optional>

namespace skiff::tools {

struct RenderOptions {
    /// Leaves out a map's object and image layers.
    bool tilesOnly = false;
    /// Of a sprite or an atlas, from 0.
    std::optional<int> frame;
    /// Of an LDtk project; empty for the first.
    std::string level;
};

/// Draws a file on a transparent ground: a map at its natural size with no parallax, an atlas's frames in
/// rows, a sprite's first frame, or a line in a font. All but a sprite are drawn by the engine.
Picture renderFile(const std::string& path, const RenderOptions& options = {});

} // namespace skiff::tools
