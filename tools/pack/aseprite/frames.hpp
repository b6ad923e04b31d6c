#pragma once

#include "pack/artwork.hpp"
#include "pack/aseprite/sprite.hpp"

namespace skiff::tools::aseprite {

/// Adds a sprite's frames as "0", "1" and so on, then its slices by their names, and its tags as animations.
/// A slice's later keys are "NAME/FRAME". With a `folder`, all names begin "FOLDER/", and a lone frame is
/// "FOLDER".
void addToAtlas(const Sprite& sprite, const std::string& folder, AtlasContents& contents);

} // namespace skiff::tools::aseprite
