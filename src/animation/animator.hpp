#pragma once

#include "animation/scheduler.hpp"
#include "animation/tween_store.hpp"

namespace skiff::detail {

/// All that changes a scene's nodes as its time passes.
struct Animator {
    explicit Animator(NodeStore& nodes) : tweens(nodes) { nodes.addSystem(*this); }
    Animator(const Animator&) = delete;
    Animator& operator=(const Animator&) = delete;

    static Animator& of(NodeRef node) { return node.store->system<Animator>(); }

    TweenStore tweens;
    Scheduler tasks;
};

} // namespace skiff::detail
