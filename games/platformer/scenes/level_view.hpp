#pragma once

#include "platformer/scenes/effects.hpp"
#include "platformer/scenes/follow_camera.hpp"
#include "platformer/scenes/lamps.hpp"
#include "platformer/scenes/scenery.hpp"
#include "platformer/scenes/things_view.hpp"

namespace platformer {

/// Where a game's hero is now.
Footprint footprintOf(const Simulation& game);

/// All that is seen of an attempt at a level, through the camera. Its nodes end with it.
class LevelView {
public:
    LevelView(kit::Screen& screen, const skiff::TileMap& map, const Simulation& game);
    LevelView(const LevelView&) = delete;
    LevelView& operator=(const LevelView&) = delete;
    ~LevelView() { root_.destroy(); }

    /// Shows the level in this part of the screen.
    void frame(const skiff::Rect& area) { camera_.frame(area, screen_.size()); }
    /// Answers an event of the tick that was just played.
    void play(const Event& event);
    /// Call it for each tick that was played.
    void kickDust(const Simulation& game) const { effects_.trail(footprintOf(game), clock_); }
    void tintRival(skiff::Color tint) const { ghost_.sprite().setTint(tint); }
    /// Call it once a tick. `ticks` is how far the animations go on, or back.
    void show(const Simulation& game, const std::optional<Footprint>& rival, int ticks);

private:
    skiff::Group addTiles(skiff::TileMap map);
    void paintScenery(const skiff::Painter& painter) const;

    kit::Screen& screen_;
    skiff::Rect bounds_;
    skiff::Group root_;
    Scenery scenery_;
    /// Behind the frontmost layer of tiles.
    skiff::Group behind_;
    ThingsView things_;
    HeroView ghost_;
    HeroView hero_;
    Effects effects_;
    FollowCamera camera_;
    std::optional<Lamps> lamps_;
    skiff::Vec2 goal_;
    int clock_ = 0;
    int cheering_ = 0;
};

} // namespace platformer
