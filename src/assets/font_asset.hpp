#pragma once

#include "assets/asset_store.hpp"
#include "formats/bitmap_font.hpp"

namespace skiff::detail {

/// A loaded bitmap font.
struct FontAsset final : Asset {
    std::string key;
    BitmapFont font;
    /// Each page as one frame, with a unit to a pixel.
    std::vector<FrameData> pages;
    /// The font's pixels to a game unit.
    float scale = 1;
    /// The missing characters that have had their warning.
    std::vector<char32_t> reported;
};

} // namespace skiff::detail
