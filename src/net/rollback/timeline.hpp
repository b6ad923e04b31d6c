#pragma once

#include "net/rollback/seat.hpp"

#include <optional>

namespace skiff::detail {

/// Steps the rules through the seats' inputs. It guesses those that are missing, and goes back when a guess
/// was wrong. The state after `tick` steps is in the slot `tick % slots`.
class Timeline {
public:
    Timeline(RulesStates& states, const std::vector<Seat>& seats) : states_(states), seats_(seats) {}

    int head() const { return head_; }
    int confirmed() const { return static_cast<int>(hashes_.size()); }
    /// The ticks for which all inputs are there.
    int known() const;
    /// Of a confirmed tick, from 1.
    std::uint32_t hashAt(int tick) const { return hashes_[static_cast<std::size_t>(tick - 1)]; }
    std::uint64_t headHash() const { return hashOf(head_); }

    /// Plays again from the first wrong guess, and confirms the ticks whose inputs are all there.
    void settle();
    /// Takes one more step. There must be fewer than `maxPredictedTicks` unconfirmed ones.
    void step();
    /// Takes one, whose inputs must be there, and fires no event.
    void skim();
    /// Goes back to tick 0. The events up to where it was are not fired again.
    void restart();

    /// With all steps confirmed: takes the latest again, and returns the first tick that comes out
    /// differently.
    std::optional<int> recheck();

private:
    using Guess = PerSeat<PlayerInput>;

    static int slotOf(int tick) { return tick % RulesStates::slots; }
    Guess guessFor(int tick) const;
    Guess& usedFor(int tick) { return used_[static_cast<std::size_t>(slotOf(tick))]; }
    std::uint64_t hashOf(int tick) const;
    void simulate(int tick);
    void confirm();

    RulesStates& states_;
    const std::vector<Seat>& seats_;
    int head_ = 0;
    /// The events up to this tick are not fired.
    int silentUntil_ = 0;
    std::array<Guess, RulesStates::slots> used_{};
    std::vector<std::uint32_t> hashes_;
};

/// What a player who presses at random does next.
PlayerInput fidget(Random& random, PlayerInput last);

/// The hash of a few seconds of such play, which tells builds with other rules apart. It restarts `states`.
std::uint64_t trialHash(RulesStates& states, int players);

} // namespace skiff::detail
