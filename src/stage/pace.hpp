#pragma once

namespace skiff::detail {

/// The clocks of a scene that has been slowed or stopped. Only a game that does so links any of it.
///
/// In each tick of the game a scene takes one step or more, and each step moves some of its three clocks.
class Pace {
public:
    enum Clock : unsigned char {
        /// Once in each tick of the game.
        Real = 1,
        /// As often as the time scale says.
        Hud = 2,
        /// In some of the HUD's steps, as the world's speed says.
        World = 4,
    };
    static constexpr unsigned allClocks = Real | Hud | World;

    virtual ~Pace() = default;

    /// Returns the number of steps.
    virtual int beginTick() = 0;
    /// Returns the clocks that run, and holds back the timers of the others.
    virtual unsigned beginStep() = 0;
    /// Gives the input of the steps that a clock sat out to what runs on that clock.
    virtual void catchUp(Clock clock) = 0;
    /// For a step in which not all clocks run.
    virtual void updateTweens() = 0;
    virtual void endStep() = 0;
    virtual void dropInput() = 0;
    /// Turns the share of the game's tick that a frame shows into those of the world's and the HUD's.
    virtual void slowProgress(float& world, float& hud) const = 0;
};

} // namespace skiff::detail
