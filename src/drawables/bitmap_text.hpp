#pragma once

#include "drawables/text_content.hpp"

#include <memory>

namespace skiff::detail {

struct DrawableResources;

/// Lays out and draws text in the bitmap font that its style names.
std::unique_ptr<TextContent> makeBitmapText(DrawableResources& resources);

/// The host's breaks in a text, as an answer in the journal.
std::string recordedBreaks(DrawableResources& resources, std::string_view text);

} // namespace skiff::detail
