#pragma once

#include "formats/atlas.hpp"

#include <set>

namespace skiff::tools {

/// An atlas from another tool. Its pages are named as the file names them.
struct ForeignAtlas {
    detail::Atlas atlas;
    /// The pages whose colours are multiplied by their alpha.
    std::set<int> premultiplied;
    /// The frames that are stored half a turn from what `atlas` says, which knows only a quarter turn
    /// clockwise.
    std::vector<std::size_t> upsideDown;
};

inline constexpr std::size_t maxAtlasFrames = 100'000;
inline constexpr float maxAtlasLength = 65536;

/// Starling's and Sparrow's XML.
ForeignAtlas readStarlingAtlas(std::string_view bytes, const std::string& path);

/// libGDX's text, in its forms from before and since 1.9.13. Spine writes the same.
ForeignAtlas readLibgdxAtlas(std::string_view bytes, const std::string& path);

} // namespace skiff::tools
