#pragma once

#include "sokoban/rules/solver/feature_search.hpp"
#include "sokoban/rules/solver/packing.hpp"

#include <memory>

namespace sokoban::search {

/// Runs several searches in turn, forward and backward, until two of them meet or one runs out of moves.
class Portfolio {
public:
    enum class Outcome : std::uint8_t { Open, Solved, Unsolvable, OutOfMemory };

    Portfolio(const Maze& maze, std::int64_t memoryBytes);

    Job<> run();

    Outcome outcome() const { return outcome_; }
    /// Once solved: the way from the start to the goals.
    const Legs& legs() const { return legs_; }
    std::int64_t positions() const { return positions_; }
    float packed() const { return packed_; }

private:
    enum Role : std::uint8_t {
        /// The two plain searches. They are never absent, so there is always a root to meet.
        Pusher,
        Puller,
        /// A feature search along a packing order.
        Packer,
        /// A backward feature search.
        Unpacker,
        /// Feature searches of many kinds, one after another, each longer than the last.
        Rover,
        RoleCount,
    };

    struct Lane {
        std::unique_ptr<Search> search;
        /// Its part of the time. 0 once it has given up its memory.
        int share = 0;
        /// Steps used, over the share.
        std::int64_t spent = 0;
    };

    Job<> prepare();
    Job<> takeTurn(Role role);
    Job<> open(Role role);
    Job<> openRover();
    Job<> openWithPacking(Role role, Style style, Supply supply, std::int64_t steps);
    Job<> openToward(FeatureSearch* backward, Role role, Style style);
    Job<> start(Role role, std::unique_ptr<Search> search);
    void meet(Search& search, int node);
    Job<> makeRoom();

    const Maze& maze_;
    std::int64_t memoryBytes_;
    std::unique_ptr<Guide> forward_;
    std::unique_ptr<Guide> backward_;
    std::array<Lane, RoleCount> lanes_;
    int rovers_ = 0;
    /// The Rover's `spent` at which it gives way to the next.
    std::int64_t roverEnd_ = 0;
    Position position_;

    Outcome outcome_ = Outcome::Open;
    Legs legs_;
    std::int64_t positions_ = 0;
    float packed_ = 0;
};

} // namespace sokoban::search
