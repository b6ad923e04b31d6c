#pragma once

#include "sokoban/rules/solver/box_routes.hpp"
#include "sokoban/rules/solver/plan.hpp"
#include "sokoban/rules/solver/walker.hpp"

namespace sokoban::search {

struct Push {
    Cell box = wall;
    /// Where the player stands.
    Side side = 0;
    /// The moves that it takes, with the walk before it.
    int moves = 0;
};
using Pushes = std::vector<Push>;

/// Makes a push, wherever the player is.
void apply(const Maze& maze, Position& position, Push push);
int movesOf(std::span<const Push> pushes);

/// Turns legs into pushes, and then saves moves by joining two legs of one box or by playing a leg at another
/// time. These are the wastes that a search with whole-box moves leaves.
class Shortener {
public:
    /// Works on `pushes`, which hold a whole solution at every interruption after `spell`.
    Shortener(const Maze& maze, Pushes& pushes);

    Job<> spell(Legs legs);
    /// Goes on until nothing helps.
    Job<> shorten();

private:
    void listLegs();
    Job<> join(int leg);
    Job<> reorder(int first, int last);
    Job<> attempt(int first, int last);
    int route(const Leg& leg);
    void walk(Push& push);

    const Maze& maze_;
    Pushes& pushes_;
    Areas areas_;
    BoxRoutes routes_;
    Walker walker_;
    Flags anySide_;
    Legs legs_;
    /// The first push of each leg, and the end of the last.
    std::vector<int> starts_;
    Legs trialLegs_;
    Pushes trial_;
    Position position_;
    bool improved_ = false;
};

} // namespace sokoban::search
