#pragma once

#include "sokoban/rules/solver/box_routes.hpp"
#include "sokoban/rules/solver/features.hpp"
#include "sokoban/rules/solver/guide.hpp"
#include "sokoban/rules/solver/plan.hpp"
#include "sokoban/rules/solver/urgent_corral.hpp"

namespace sokoban::search {

/// A whole-box move, packed under its rank so that better moves are smaller numbers. The top bit is free.
struct Choice {
    std::uint64_t bits = 0;

    static constexpr int moveBits = 30;
    Cell from() const { return static_cast<Cell>(bits >> 16 & 0x3FFF); }
    Cell to() const { return static_cast<Cell>(bits >> 2 & 0x3FFF); }
    Side side() const { return static_cast<Side>(bits & 3); }
};

/// Lists and ranks the whole-box moves of a position, and lets each advisor name its favourites.
class MovePicker {
public:
    enum Advisor : std::uint8_t {
        /// Does the plan's next stage.
        Packer,
        /// Brings a box back into the plan.
        Tidier,
        /// Joins areas.
        Joiner,
        /// Opens a way round.
        Looper,
        /// Takes a box out of the others' way.
        Cooler,
        /// Gets the player somewhere new, at any price.
        Explorer,
        /// Makes room around the box that is most in the way.
        Opener,
        AdvisorCount,
    };

    struct Advice {
        int measure = 0;
        Choice choice;
    };

    MovePicker(Guide& guide, Plan& plan, const Style& style);

    /// The style's exits that are still open.
    std::vector<int> exits;

    /// Takes in a position, which must stay until `pick` has ended.
    Features study(Position& position);
    /// Finds the best `count` moves. Ranks can be compared between positions that have the same `datum`.
    /// A `hasty` pick ends at the first box that the Packer can use.
    Job<> pick(int count, Features datum, bool hasty);

    /// The complements of the best moves, so that the worst of them comes out first.
    Heap& best() { return best_; }
    /// How many moves were seen.
    int total() const { return total_; }
    /// An advisor's moves, best first.
    std::span<const Advice> advice(int advisor) const { return {advice_[advisor].data(), advised_[advisor]}; }

private:
    int leftWith(Cell added) const;
    void markCrowd();
    void putNearestFirst(Cells& boxes) const;
    bool canMove(Cell box) const;
    void pickFor(Cell box);
    void pickExit(Cell box, const Features& lifted);
    int tieOf(Cell from, const BoxRoutes::Stop& stop) const;
    void consider(Cell from, const BoxRoutes::Stop& stop, const Features& after, int tie);
    void advise(Advisor advisor, int measure, Choice choice);

    Guide& guide_;
    const Maze& maze_;
    Plan& plan_;
    const Style& style_;
    Areas areas_;
    BoxRoutes routes_;
    UrgentCorral urgent_;
    std::vector<int> heat_;
    /// For the Opener: the nearer a cell is to the worst hotspot, the higher.
    Flags crowd_;
    Cells queue_;
    Cells boxes_;

    Position* position_ = nullptr;
    Features now_;
    Features datum_;
    int count_ = 0;
    int total_ = 0;
    Heap best_;
    std::array<std::array<Advice, 3>, AdvisorCount> advice_{};
    std::array<std::size_t, AdvisorCount> advised_{};
};

} // namespace sokoban::search
