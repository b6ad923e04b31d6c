#pragma once

#include "sokoban/rules/solver/guide.hpp"
#include "sokoban/rules/solver/plan.hpp"

namespace sokoban::search {

/// A tree of positions that grows from the start, or backward from the goals. A search sets aside only what
/// is certainly needless, so running out of moves proves that there is no solution.
class Search {
public:
    static constexpr int none = -1;

    explicit Search(Guide& guide);
    virtual ~Search() = default;

    /// Enters the first positions.
    Job<> start();
    /// Takes the next position or move in turn. The search must not be `exhausted`.
    virtual Job<> step() = 0;
    bool exhausted() const { return waiting_ == 0; }
    /// How much of its plan the best position has done, from 0 to below 1.
    virtual float packed() const { return 0; }

    /// The node that the last step brought into play, or `none`.
    int latest() const { return latest_; }
    int size() const { return links_.size(); }
    Motion motion() const { return guide_.course.motion; }

    void load(int node, Position& position) const { position.player = positions_.load(node, position); }
    /// The node of a position that was loaded from some search, or `none`.
    int find(const Position& position) { return positions_.find(position.boxes, position.player); }
    /// In the order of play, the pushes that lead to a node, or for a backward search from it to the goals.
    Legs legsAt(int node);

protected:
    /// How a node was reached.
    struct Link {
        int parent = none;
        std::uint16_t from = wall;
        std::uint16_t to = wall;
    };

    /// Takes in a first position, which is in `position_`.
    virtual Job<> enterRoot(int node) = 0;
    /// Whether the tree lacks a position. If so, `add` may follow.
    bool isNew(const Position& position);
    int add(int parent, Cell from, Cell to);

    Guide& guide_;
    const Maze& maze_;
    Pool<Link> links_;
    Position position_;
    int waiting_ = 0;
    int latest_ = none;

private:
    Areas areas_;
    PositionSet positions_;
};

} // namespace sokoban::search
