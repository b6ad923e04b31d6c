#pragma once

#include "assets/asset_store.hpp"
#include "replay/journal.hpp"
#include "scene/node_store.hpp"

#include <skiff/core/random.hpp>

namespace skiff {
class Input;
class System;
} // namespace skiff

namespace skiff::detail {

/// What the kinds of node need from the run.
struct DrawableResources {
    static DrawableResources& of(NodeRef node) { return node.store->system<DrawableResources>(); }

    AssetStore& assets;
    Journal& journal;
    Random& effectsRandom;
    const Input& input;
    const System& system;
    RenderDevice& device;
};

} // namespace skiff::detail
