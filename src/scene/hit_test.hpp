#pragma once

#include "scene/node_store.hpp"

namespace skiff::detail {

/// The frontmost node under `point` (in the parent's coordinates) that listens or is in a group that does.
/// `screen` is the same point on the screen.
NodeIndex hitTest(NodeRef node, Vec2 point, Vec2 screen, bool groupListens);

} // namespace skiff::detail
