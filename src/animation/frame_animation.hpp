#pragma once

#include "assets/sheet.hpp"

#include <skiff/nodes/node.hpp>

namespace skiff::detail {

/// Has a living node show an animation's frames in turn, in place of any other's. An empty one changes
/// nothing.
void playFrames(Node node, const NamedAnimation& animation, Function<void()> onEnd);
void onFrameStep(Node node, std::string_view animation, std::size_t step, Function<void()> handler);
/// Null if none is playing.
const NamedAnimation* playingFrames(Node node);
void stopFrames(Node node);

} // namespace skiff::detail
