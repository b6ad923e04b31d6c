#pragma once

#include "net/rollback/seat.hpp"

namespace skiff::detail {

inline constexpr int maxInputDelay = 12;

/// Keeps a machine's clock with the others', and its input delay fit for the line.
///
/// A machine's *lag* behind a seat is the number of that seat's inputs that it has had to guess. Two
/// machines' lags behind each other differ by twice what one is ahead, and their mean is what the line takes
/// beyond the input delay. No message needs a time on it.
class Pacer {
public:
    explicit Pacer(int leastDelay) : leastDelay_(leastDelay), delay_(leastDelay) {}

    int delay() const { return delay_; }
    /// Call it in each tick for each seat whose player has just been heard from.
    void observe(std::size_t seat, int ownLag, int theirLag);
    /// Call it once a tick. True if the match should take no step in this one, for the others to catch up.
    bool rests();

private:
    void fitDelay();

    int leastDelay_;
    int delay_;
    /// Running means, in ticks.
    PerSeat<float> lead_{};
    PerSeat<float> lag_{};
    bool observed_ = false;
    int sinceRest_ = 0;
    int sinceChange_ = 0;
};

} // namespace skiff::detail
