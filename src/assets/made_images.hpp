#pragma once

#include "assets/asset_store.hpp"
#include "render/gpu.hpp"

namespace skiff::detail {

/// What `Sheet::pixels` is.
struct MadePixels final : Asset {
    MadePixels(Gpu& gpu, Vec2i size, bool smooth) : texture(gpu, size, smooth) {}

    OwnedTexture texture;
};

} // namespace skiff::detail
