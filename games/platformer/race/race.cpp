#include "platformer/race/race.hpp"

namespace platformer {

using namespace skiff;

namespace {

enum RaceButton : std::uint8_t { Left, Right, Jump, Down, Retry, Again };

Buttons buttonsOf(PlayerInput input) {
    const auto move = static_cast<std::int8_t>(int{input.down(Right)} - int{input.down(Left)});
    return {move, input.down(Jump), input.down(Down), input.down(Retry)};
}

} // namespace

PlayerInput Race::inputOf(Buttons buttons, bool again) {
    const auto bit = [](bool down, RaceButton place) { return down ? 1 << place : 0; };
    return {static_cast<std::uint16_t>(bit(buttons.move < 0, Left) | bit(buttons.move > 0, Right) |
                                       bit(buttons.jump, Jump) | bit(buttons.down, Down) |
                                       bit(buttons.retry, Retry) | bit(again, Again))};
}

void Race::step(Inputs inputs) {
    events_.clear();
    if (over()) {
        if (!inputs[0].down(Again) || !inputs[1].down(Again)) return;
        racers_.fill(Simulation(racers_[0].level()));
        countdown_ = countdownTicks;
        ++round_;
    } else if (countdown_ > 0) {
        --countdown_;
    } else {
        for (std::size_t seat = 0; seat < racers_.size(); ++seat) {
            racers_[seat].step(buttonsOf(inputs[seat]));
            for (const Event& event : racers_[seat].events()) events_.push_back({seat, event});
            if (racers_[seat].finished()) ++wins_[seat];
        }
    }
}

void Race::hash(Hasher& hasher) const {
    for (const Simulation& racer : racers_) racer.hash(hasher);
    hasher.add(wins_[0], wins_[1], countdown_, round_);
}

} // namespace platformer
