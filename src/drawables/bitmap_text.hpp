#pragma once

#include "drawables/text_content.hpp"

#include <memory>

namespace skiff::detail {

class AssetStore;

/// Lays out and draws text in the bitmap font that its style names.
std::unique_ptr<TextContent> makeBitmapText(AssetStore& assets);

} // namespace skiff::detail
