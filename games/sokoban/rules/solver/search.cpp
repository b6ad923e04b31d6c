#include "sokoban/rules/solver/search.hpp"

#include <algorithm>

namespace sokoban::search {

Search::Search(Guide& guide)
    : guide_(guide), maze_(guide.course.maze), links_(maze_.meter), position_(maze_.start), areas_(maze_),
      positions_(maze_) {}

Job<> Search::start() {
    Cells players{maze_.start.player};
    if (motion() == Motion::Pull) {
        // The last push may leave the player in any area.
        position_ = maze_.positionOf(maze_.goals, wall);
        areas_.flood(position_);
        areas_.findCorrals();
        players.clear();
        for (int area = 1; area < areas_.count(); ++area) players.push_back(areas_.cells(area).front());
    }
    for (const Cell player : players) {
        position_.player = player;
        if (isNew(position_)) co_await enterRoot(add(none, wall, wall));
        co_await breathe;
    }
}

bool Search::isNew(const Position& position) {
    return positions_.find(position.boxes, areas_.flood(position)) == PositionSet::absent;
}

int Search::add(int parent, Cell from, Cell to) {
    links_.add() = {parent, static_cast<std::uint16_t>(from), static_cast<std::uint16_t>(to)};
    return positions_.addMissed();
}

Legs Search::legsAt(int node) {
    Legs legs;
    for (; links_[node].parent != none; node = links_[node].parent) {
        const Link& link = links_[node];
        load(node, position_);
        if (motion() == Motion::Push) {
            legs.push_back({link.from, link.to, position_.player});
        } else {
            const Cell from = position_.blocked[link.to] != 0 ? link.to : wall;
            load(link.parent, position_);
            legs.push_back({from, link.from, position_.player});
        }
    }
    if (motion() == Motion::Push) std::reverse(legs.begin(), legs.end());
    return legs;
}

} // namespace sokoban::search
