#include "sokoban/rules/attempt.hpp"

namespace sokoban {

std::optional<Move> Attempt::move(Direction direction, bool joined) {
    const auto made = level_.move(direction);
    if (!made) return made;
    history_.push({*made, joined && !moves_.empty()});
    moves_ += letter(*made);
    pushes_ += made->push ? 1 : 0;
    return made;
}

std::size_t Attempt::play(std::string_view lurd) {
    std::size_t made = 0;
    for (; made < lurd.size() && !complete(); ++made) {
        const auto asked = moveOf(lurd[made]);
        if (!asked || !move(asked->direction)) break;
    }
    return made;
}

bool Attempt::restart() {
    if (moves_.empty()) return false;
    history_.push({.restart = true});
    replayFromLastRestart();
    return true;
}

Change Attempt::undo(std::size_t most) {
    Change change;
    while (change.moves.size() < most && canUndo()) {
        const Step step = *history_.undo();
        if (step.restart) {
            replayFromLastRestart();
            return {.jumped = true};
        }
        level_.undo(step.move);
        moves_.pop_back();
        pushes_ -= step.move.push ? 1 : 0;
        change.moves.push_back(step.move);
        if (!step.joined) break;
    }
    return change;
}

Change Attempt::redo() {
    Change change;
    while (canRedo() && (change.moves.empty() || history_.undone().front().joined)) {
        const Step step = *history_.redo();
        if (step.restart) {
            replayFromLastRestart();
            return {.jumped = true};
        }
        apply(step.move);
        change.moves.push_back(step.move);
    }
    return change;
}

void Attempt::apply(Move move) {
    level_.move(move.direction);
    moves_ += letter(move);
    pushes_ += move.push ? 1 : 0;
}

void Attempt::replayFromLastRestart() {
    const auto steps = history_.done();
    std::size_t first = steps.size();
    while (first > 0 && !steps[first - 1].restart) --first;
    level_ = start_;
    moves_.clear();
    pushes_ = 0;
    for (const Step& step : steps.subspan(first)) apply(step.move);
}

void Attempt::hash(skiff::Hasher& hasher) const {
    hasher.add(level_.size(), moves_.size(), pushes_, canRedo());
    for (int y = 0; y < level_.size().y; ++y) {
        for (int x = 0; x < level_.size().x; ++x) hasher.add(level_.symbol({x, y}));
    }
}

} // namespace sokoban
