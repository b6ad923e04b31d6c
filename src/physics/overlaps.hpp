#pragma once

#include "physics/state.hpp"

namespace skiff::detail::physics {

/// Whether two shapes share area; a round one is the circle in the middle of its box.
bool shapesOverlap(const Solid& a, bool roundA, const Solid& b, bool roundB);

/// Whether a body went so far in the last step that it may have passed right through something.
bool wentFast(const State& state, int index);

/// Adds to `found` what a body shares area with after a step, or passed through during it, of the bodies that
/// are `wanted`. A pair comes out the same whichever of the two is asked about.
void addOverlaps(const State& state, int index, const Function<bool(int)>& wanted,
                 std::vector<Overlap>& found);

/// Leaves each pair in `found` once, in order of impact, and marks those that begin. `known` is its memory
/// from one step to the next.
void orderOverlaps(const State& state, std::vector<Overlap>& found, std::vector<Overlap>& known);

} // namespace skiff::detail::physics
