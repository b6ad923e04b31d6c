#include "net/rollback/timeline.hpp"

#include <algorithm>

namespace skiff::detail {

int Timeline::known() const {
    int least = maxMatchTicks;
    for (const Seat& seat : seats_) least = std::min(least, seat.count());
    return least;
}

Timeline::Guess Timeline::guessFor(int tick) const {
    Guess guess{};
    for (std::size_t index = 0; index < seats_.size(); ++index) {
        const Seat& seat = seats_[index];
        // Players mostly go on as they were.
        if (seat.count() > 0)
            guess[index] = seat.inputs[static_cast<std::size_t>(std::min(tick, seat.count() - 1))];
    }
    return guess;
}

std::uint64_t Timeline::hashOf(int tick) const {
    Hasher hasher;
    states_.addHash(slotOf(tick), hasher);
    return hasher.value();
}

void Timeline::simulate(int tick) {
    const Guess& guess = usedFor(tick) = guessFor(tick);
    states_.step(slotOf(tick), slotOf(tick + 1), Inputs(guess).first(seats_.size()));
}

void Timeline::confirm() {
    for (const int last = std::min(known(), head_); confirmed() < last;) {
        const int tick = confirmed() + 1;
        hashes_.push_back(static_cast<std::uint32_t>(hashOf(tick)));
        if (tick > silentUntil_) states_.confirm(slotOf(tick));
    }
}

void Timeline::settle() {
    int wrong = confirmed();
    while (wrong < head_ && usedFor(wrong) == guessFor(wrong)) ++wrong;
    for (int tick = wrong; tick < head_; ++tick) states_.retract(slotOf(tick + 1), head_ + maxPredictedTicks);
    for (int tick = wrong; tick < head_; ++tick) {
        simulate(tick);
        if (tick >= silentUntil_) states_.announce(slotOf(tick + 1), tick + 1);
    }
    confirm();
}

void Timeline::step() {
    simulate(head_++);
    if (head_ > silentUntil_) states_.announce(slotOf(head_), head_);
    confirm();
}

void Timeline::skim() {
    silentUntil_ = std::max(silentUntil_, head_ + 1);
    step();
}

void Timeline::restart() {
    silentUntil_ = std::max(silentUntil_, std::exchange(head_, 0));
    hashes_.clear();
    states_.restart();
}

std::optional<int> Timeline::recheck() {
    for (int tick = std::max(head_ - maxPredictedTicks, 0); tick < head_; ++tick) {
        simulate(tick);
        if (static_cast<std::uint32_t>(hashOf(tick + 1)) != hashAt(tick + 1)) return tick + 1;
    }
    return std::nullopt;
}

PlayerInput fidget(Random& random, PlayerInput last) {
    if (random.below(10) != 0) return last;
    last.buttons = static_cast<std::uint16_t>(random.next());
    for (std::int8_t& axis : last.axes) axis = static_cast<std::int8_t>(random.between(-127, 127));
    return last;
}

std::uint64_t trialHash(RulesStates& states, int players) {
    constexpr int trialTicks = 600;
    Random random;
    PerSeat<PlayerInput> inputs{};
    Hasher hasher;
    for (int tick = 0; tick < trialTicks; ++tick) {
        states.addHash(tick % 2, hasher);
        for (PlayerInput& input : inputs) input = fidget(random, input);
        states.step(tick % 2, 1 - tick % 2, Inputs(inputs).first(static_cast<std::size_t>(players)));
    }
    states.restart();
    return hasher.value();
}

} // namespace skiff::detail
