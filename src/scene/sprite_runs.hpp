#pragma once

// The loops that draw a group's plain sprites. Each starts at `next`, and returns the place at which it
// stopped. They note those that flash in `NodeStore::flashes`.

#include "render/brush.hpp"
#include "scene/node_store.hpp"

namespace skiff::detail {

/// Goes as far as they are opaque and have no pose. The brush must suit an UprightWriter.
const NodeIndex* drawUprightSprites(const NodeStore& store, const Brush& brush, const NodeIndex* next,
                                    const NodeIndex* end, float leap);

/// Goes up to the first visible member that is not a plain sprite, or that the batch had to make room for.
const NodeIndex* drawSprites(const NodeStore& store, const Brush& brush, const NodeIndex* next,
                             const NodeIndex* end, float leap);

} // namespace skiff::detail
