#pragma once

#include "platformer/scenes/things_view.hpp"

namespace platformer {

/// The dusk of a cave, and what lights it: lamps that hang over its floors, the goal, and the hero's own
/// glow.
class Lamps {
public:
    /// Its nodes go in `root`, and its lamps in `behind`.
    Lamps(skiff::Stage& stage, const skiff::TileMap& map, skiff::Group root, skiff::Group behind);
    Lamps(const Lamps&) = delete;
    Lamps& operator=(const Lamps&) = delete;
    ~Lamps() { darkness_.setVisible(false); }

    /// Gives the hero and the goal their light, and crates their shadows.
    void light(skiff::Node hero, const Level& level, const ThingsView& things) const;
    /// Call it once a tick.
    void flicker(int clock) const;

private:
    void hang(const skiff::TileGrid& rock, skiff::Group behind);

    skiff::Stage& stage_;
    skiff::Group root_;
    skiff::Node darkness_;
    std::vector<skiff::Light> flames_;
};

} // namespace platformer
