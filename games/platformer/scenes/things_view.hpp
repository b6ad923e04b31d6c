#pragma once

#include "platformer/rules/simulation.hpp"
#include "platformer/scenes/art.hpp"

#include <skiff/skiff.hpp>

#include <vector>

namespace platformer {

/// Shows a level's things. Their look depends only on the game and the clock, so it rewinds with them.
class ThingsView {
public:
    /// Gates, saws and rails go in `behind`, which is behind the ground, and all else in `front`.
    ThingsView(const skiff::Stage& stage, const Level& level, skiff::Group behind, skiff::Group front);

    /// What shows the level's thing of this number.
    skiff::Node nodeOf(std::size_t thing) const { return parts_[thing].group; }
    /// Call it once a tick.
    void show(const Simulation& game, int clock) const;

private:
    struct Parts {
        skiff::Group group;
        skiff::Sprite sprite;
        /// A checkpoint's flag, or a glow.
        skiff::Sprite extra;
    };

    Parts make(const skiff::Factory& add, const Thing& thing) const;
    void show(const Thing& thing, const ThingState& state, const Parts& parts, int clock) const;
    skiff::Frame frame(std::string_view name) const { return assets_.frame(atlas, name); }

    const skiff::Assets& assets_;
    Loop coin_;
    Loop beetle_;
    Loop bee_;
    Loop flag_;
    /// Down and up, for each channel in turn.
    Loop switches_;
    std::vector<Parts> parts_;
};

} // namespace platformer
