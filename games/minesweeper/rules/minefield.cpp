#include "minesweeper/rules/minefield.hpp"

namespace mines {

Minefield::Minefield(Shape shape, bool winByFlags)
    : shape_(shape), winByFlags_(winByFlags), covers_(shape.size) {}

std::span<const Change> Minefield::play(Move move) {
    if (status_ != Status::Playing || !contains(move.cell)) return {};
    const std::size_t first = changes_.size();
    if (move.kind != Move::Dig) {
        mark(move);
    } else if (laid()) {
        dig(move.cell);
        flood(first);
        if (status_ == Status::Playing && cellsLeft() == 0) status_ = Status::Won;
    }
    if (changes_.size() > first || status_ != Status::Playing) {
        moves_.push_back(move);
        firstChanges_.push_back(static_cast<int>(first));
    }
    return std::span(changes_).subspan(first);
}

std::optional<Move> Minefield::undo() {
    if (moves_.empty()) return std::nullopt;
    while (std::ssize(changes_) > firstChanges_.back()) {
        setCover(changes_.back().cell, changes_.back().before);
        changes_.pop_back();
    }
    const Move move = moves_.back();
    moves_.pop_back();
    firstChanges_.pop_back();
    status_ = Status::Playing;
    return move;
}

Picture Minefield::pictureAt(Vec2i cell) const {
    const Cover cover = covers_[cell];
    if (status_ == Status::Playing && cover != Cover::Open) {
        if (cover == Cover::Closed) return Picture::Closed;
        return cover == Cover::Flag ? Picture::Flag : Picture::Question;
    }
    if (!layout_.mineAt(cell)) {
        return cover == Cover::Flag ? Picture::WrongFlag : static_cast<Picture>(layout_.numberAt(cell));
    }
    if (cover == Cover::Open) return Picture::Exploded;
    return cover == Cover::Flag || status_ == Status::Won ? Picture::Flag : Picture::Mine;
}

Position Minefield::position() const {
    Position seen{skiff::Grid<std::int8_t>(shape_.size, Position::hidden), shape_.mines};
    covers_.forEachCell([&](Vec2i cell) {
        if (covers_[cell] == Cover::Flag) seen.cells[cell] = Position::flag;
        if (covers_[cell] == Cover::Open && !layout_.mineAt(cell)) {
            seen.cells[cell] = static_cast<std::int8_t>(layout_.numberAt(cell));
        }
    });
    return seen;
}

void Minefield::dig(Vec2i cell) {
    if (covers_[cell] != Cover::Open) {
        open(cell);
    } else if (winByFlags_ && everyMineFlagged()) {
        status_ = Status::Won;
    } else {
        chord(cell);
    }
}

void Minefield::chord(Vec2i cell) {
    int flags = 0;
    for (const Vec2i step : around) flags += covers_.valueOr(cell + step, Cover::Open) == Cover::Flag ? 1 : 0;
    if (flags != layout_.numberAt(cell)) return;
    for (const Vec2i step : around) open(cell + step);
}

void Minefield::mark(Move move) {
    switch (covers_[move.cell]) {
    case Cover::Closed:
        if (flagsLeft() > 0) change(move.cell, Cover::Flag);
        break;
    case Cover::Flag: change(move.cell, move.kind == Move::Flag ? Cover::Closed : Cover::Question); break;
    case Cover::Question: change(move.cell, Cover::Closed); break;
    case Cover::Open: break;
    }
}

void Minefield::open(Vec2i cell) {
    const Cover cover = covers_.valueOr(cell, Cover::Open);
    if (cover == Cover::Open || cover == Cover::Flag) return;
    change(cell, Cover::Open);
    if (layout_.mineAt(cell)) status_ = Status::Lost;
}

void Minefield::flood(std::size_t firstChange) {
    // The log of changes doubles as the queue of a breadth-first search.
    for (std::size_t next = firstChange; next < changes_.size(); ++next) {
        const Vec2i cell = changes_[next].cell;
        if (!layout_.zeroAt(cell)) continue;
        for (const Vec2i step : around) open(cell + step);
    }
}

void Minefield::change(Vec2i cell, Cover cover) {
    changes_.push_back({cell, covers_[cell]});
    setCover(cell, cover);
}

void Minefield::setCover(Vec2i cell, Cover cover) {
    const auto gain = [&](Cover counted) {
        return (cover == counted ? 1 : 0) - (covers_[cell] == counted ? 1 : 0);
    };
    flags_ += gain(Cover::Flag);
    if (laid() && !layout_.mineAt(cell)) opened_ += gain(Cover::Open);
    covers_[cell] = cover;
}

void Minefield::hash(skiff::Hasher& hasher) const {
    hasher.add(shape_.size, shape_.mines, status_, moves_.size());
    const bool mined = laid();
    covers_.forEachCell([&](Vec2i cell) { hasher.add(covers_[cell], mined && layout_.mineAt(cell)); });
}

bool Minefield::everyMineFlagged() const {
    bool all = flagsLeft() == 0;
    covers_.forEachCell(
        [&](Vec2i cell) { all = all && layout_.mineAt(cell) == (covers_[cell] == Cover::Flag); });
    return all;
}

} // namespace mines
