#pragma once

#include "formats/atlas.hpp"

#include <skiff/formats/json.hpp>

namespace skiff::tools {

/// What `parseAtlas` reads back as this atlas. The pages' paths are written as they are.
Json atlasJson(const detail::Atlas& atlas);

} // namespace skiff::tools
