#pragma once

#include "common/files.hpp"

#include <skiff/core/hasher.hpp>

namespace skiff::tools {

/// Adds to `key` the files that an SVG draws from: pictures, other SVGs and style sheets, and what those link
/// to. Fails on a link that rsvg-convert would leave blank without a word: one that is missing, on the web,
/// or not beside or below the SVG.
void hashLinkedFiles(const fs::path& svg, Hasher& key);

} // namespace skiff::tools
