#pragma once

#include "platformer/rules/hero.hpp"
#include "platformer/rules/level.hpp"

#include <array>
#include <span>
#include <vector>

namespace platformer {

/// Something that happened in a tick, for the scene to show and sound.
struct Event {
    enum Kind : std::uint8_t {
        // clang-format off
        Jump, WallJump, Land, Spring, Coin, Checkpoint, Crack, Crumble, Switch, Stomp, Die, Respawn, Goal,
        // clang-format on
    };

    Kind kind = Jump;
    skiff::Vec2 position;
    /// How hard a landing was, from 0 to 1.
    float strength = 1;
};

/// The part of a Thing that changes.
struct ThingState {
    skiff::Rect box;
    skiff::BodyId body;
    /// A coin is taken, an enemy squashed, a block fallen, a switch down, a checkpoint raised, a gate
    /// opening.
    bool on = false;
    /// Ticks until a spring, switch or crumbling block changes by itself.
    int timer = 0;
    /// -1 for left, 1 for right.
    int facing = -1;
};

/// One attempt at a level. A copyable value that holds all that moves, so a copy is a moment to rewind to.
class Simulation {
public:
    static constexpr int respawnTicks = 18;
    static constexpr int springTicks = 10;
    static constexpr int crackTicks = 28;
    static constexpr int regrowTicks = 150;

    /// The level must outlive the game and its copies.
    explicit Simulation(const Level& level);

    /// Plays one tick. Does nothing once the goal is reached.
    void step(Buttons buttons);
    /// What happened in the last tick.
    std::span<const Event> events() const { return std::span(events_).first(eventCount_); }

    const Level& level() const { return *level_; }
    const skiff::World& world() const { return world_; }
    const Hero& hero() const { return hero_; }
    /// In the order of `Level::things`.
    std::span<const ThingState> things() const { return things_; }
    /// The middle of the hero's feet.
    skiff::Vec2 feet() const;
    Pose pose() const { return deadLeft_ > 0 ? Pose::Dead : hero_.pose(); }
    int tick() const { return tick_; }
    int coins() const { return coins_; }
    int deaths() const { return deaths_; }
    bool finished() const { return finished_; }

    void hash(skiff::Hasher& hasher) const;

private:
    void emit(Event::Kind kind, skiff::Vec2 position, float strength = 1);
    void checkDangers();
    void die();
    void respawn();
    void setLayers(skiff::BodyId body, skiff::Layers layers);

    // These are in things.cpp.
    void addBody(const Thing& thing, ThingState& state);
    void restore(const Thing& thing, ThingState& state);
    void move(const Thing& thing, ThingState& state);
    void patrol(ThingState& beetle);
    void react(const Thing& thing, ThingState& state);
    void touch(const Thing& thing, ThingState& state);
    void reactSpring(ThingState& spring);
    void reactSwitch(const Thing& thing, ThingState& state);
    void reactCrumble(ThingState& block);
    void touchEnemy(ThingState& enemy);
    bool underHero(const skiff::Rect& box) const;

    const Level* level_;
    skiff::World world_;
    Hero hero_;
    std::vector<ThingState> things_;
    skiff::Vec2 checkpoint_;
    /// Where the hero's feet were before this tick.
    skiff::Vec2 lastFeet_;
    /// One bit for each channel that has a switch down.
    unsigned channels_ = 0;
    int tick_ = 0;
    int coins_ = 0;
    int deaths_ = 0;
    int deadLeft_ = 0;
    bool finished_ = false;
    std::array<Event, 8> events_{};
    std::size_t eventCount_ = 0;
    /// Room for queries. It is kept at its full length, so that copies have the room too.
    std::vector<skiff::BodyId> found_;
};

} // namespace platformer
