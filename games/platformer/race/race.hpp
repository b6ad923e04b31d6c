#pragma once

#include "platformer/rules/simulation.hpp"

#include <skiff/net/rules.hpp>

#include <optional>

namespace platformer {

/// Two heroes, each in a copy of one level, and the first at the goal wins. Its rules for a Session.
class Race {
public:
    static constexpr int countdownTicks = 180;

    struct Happening {
        std::size_t racer = 0;
        Event event;

        /// A rollback may move one a little.
        friend bool operator==(const Happening& a, const Happening& b) {
            return a.racer == b.racer && a.event.kind == b.event.kind;
        }
    };

    /// `again` asks for another race, once this one is over.
    static skiff::PlayerInput inputOf(Buttons buttons, bool again);

    /// The level must outlive the race and its copies.
    explicit Race(const Level& level) : racers_{Simulation(level), Simulation(level)} {}

    void step(skiff::Inputs inputs);
    void hash(skiff::Hasher& hasher) const;
    const std::vector<Happening>& events() const { return events_; }

    const Simulation& racer(std::size_t seat) const { return racers_[seat]; }
    bool over() const { return racers_[0].finished() || racers_[1].finished(); }
    /// The ticks until the start.
    int countdown() const { return countdown_; }
    /// How many races there were before this one.
    int round() const { return round_; }
    int wins(std::size_t seat) const { return wins_[seat]; }

private:
    std::array<Simulation, 2> racers_;
    std::array<int, 2> wins_{};
    int countdown_ = countdownTicks;
    int round_ = 0;
    std::vector<Happening> events_;
};

} // namespace platformer
