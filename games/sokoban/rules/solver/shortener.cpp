#include "sokoban/rules/solver/shortener.hpp"

#include <algorithm>

namespace sokoban::search {

void apply(const Maze& maze, Position& position, Push push) {
    position.move(push.box, maze.next[push.box][across(push.side)]);
    position.player = push.box;
    maze.spend(1 + static_cast<int>(position.boxes.size()) / 16);
}

int movesOf(std::span<const Push> pushes) {
    int moves = 0;
    for (const Push& push : pushes) moves += push.moves;
    return moves;
}

Shortener::Shortener(const Maze& maze, Pushes& pushes)
    : maze_(maze), pushes_(pushes), areas_(maze), routes_(maze), walker_(maze), anySide_(maze.size, 0xF) {}

Job<> Shortener::spell(Legs legs) {
    position_ = maze_.start;
    trial_.clear();
    for (const Leg& leg : legs) {
        for (int i = route(leg); i < static_cast<int>(trial_.size()); ++i) {
            walk(trial_[i]);
            co_await breathe;
        }
    }
    pushes_ = trial_;
}

// Appends the leg's fewest pushes to `trial_`, and returns the index of the first, or -1 if there is no way.
int Shortener::route(const Leg& leg) {
    if (position_.blocked[leg.from] == 0) return -1;
    areas_.flood(position_);
    position_.remove(leg.from);
    routes_.explore(Motion::Push, position_.blocked, leg.from, areas_, anySide_);
    const Cell player = position_.player;
    const BoxRoutes::Stop* end = nullptr;
    for (const BoxRoutes::Stop& stop : routes_.stops()) {
        if (stop.cell != leg.to) continue;
        position_.add(leg.to);
        position_.player = maze_.next[leg.to][stop.side];
        areas_.flood(position_);
        position_.remove(leg.to);
        if (end == nullptr || areas_.reaches(leg.player)) end = &stop;
        if (areas_.reaches(leg.player)) break;
    }
    position_.add(leg.from);
    position_.player = player;
    if (end == nullptr) return -1;

    const int first = static_cast<int>(trial_.size());
    trial_.resize(first + end->length);
    for (; end->length > 0; end = &routes_.stops()[end->previous]) {
        trial_[first + end->length - 1] = {maze_.next[end->cell][end->side], end->side};
    }
    return first;
}

// Makes a push and counts its moves: 0 or less if the player can't get there.
void Shortener::walk(Push& push) {
    const Cell stand = maze_.next[push.box][push.side];
    walker_.measure(position_, stand);
    push.moves = walker_.stepsTo(stand) + 1;
    apply(maze_, position_, push);
}

void Shortener::listLegs() {
    legs_.clear();
    starts_.clear();
    for (int i = 0; i < static_cast<int>(pushes_.size()); ++i) {
        const Push& push = pushes_[i];
        if (legs_.empty() || legs_.back().to != push.box) {
            legs_.push_back({push.box});
            starts_.push_back(i);
        }
        legs_.back().to = maze_.next[push.box][across(push.side)];
        legs_.back().player = push.box;
    }
    starts_.push_back(static_cast<int>(pushes_.size()));
    maze_.spend(starts_.back());
}

Job<> Shortener::shorten() {
    listLegs();
    // Joining saves the most, so legs are moved only when there is nothing left to join.
    for (int reach = 0; reach <= 8;) {
        const int before = movesOf(pushes_);
        for (int leg = 0; leg < static_cast<int>(legs_.size()); ++leg) {
            improved_ = false;
            co_await join(leg);
            for (int other = leg + 1 + reach / 4; other <= leg + reach; ++other) {
                if (!improved_ && other < static_cast<int>(legs_.size())) co_await reorder(leg, other);
            }
        }
        if (movesOf(pushes_) == before || reach == 2) reach = std::max(2, reach * 4);
    }
}

Job<> Shortener::join(int leg) {
    int later = leg + 1;
    while (later < static_cast<int>(legs_.size()) && legs_[later].from != legs_[leg].to) ++later;
    maze_.spend(later - leg);
    if (later == static_cast<int>(legs_.size())) co_return;
    for (int early = 0; early < 2 && !improved_; ++early) {
        trialLegs_.assign(legs_.begin() + leg, legs_.begin() + later + 1);
        trialLegs_.front().to = legs_[later].to;
        trialLegs_.front().player = legs_[later].player;
        trialLegs_.back().from = legs_[leg].from;
        trialLegs_.erase(early == 1 ? trialLegs_.end() - 1 : trialLegs_.begin());
        co_await attempt(leg, later);
    }
}

// Tries the first leg after the last, and the last before the first.
Job<> Shortener::reorder(int first, int last) {
    for (int way = 0; way < std::min(last - first, 2) && !improved_; ++way) {
        trialLegs_.assign(legs_.begin() + first + 1 - way, legs_.begin() + last + 1 - way);
        trialLegs_.insert(way == 0 ? trialLegs_.end() : trialLegs_.begin(), legs_[way == 0 ? first : last]);
        co_await attempt(first, last);
    }
}

// Plays `trialLegs_` in place of a range of legs, and keeps them if they work and take fewer moves.
Job<> Shortener::attempt(int first, int last) {
    position_ = maze_.start;
    for (int i = 0; i < starts_[first]; ++i) apply(maze_, position_, pushes_[i]);
    // The next push is part of the trial, since the walk to it changes.
    const int next = starts_[last + 1];
    const int end = std::min(next + 1, starts_.back());
    int saved = movesOf({pushes_.begin() + starts_[first], pushes_.begin() + end});
    trial_.clear();
    for (const Leg& leg : trialLegs_) {
        co_await breathe;
        const int start = route(leg);
        if (start < 0) co_return;
        for (int i = start; i < static_cast<int>(trial_.size()); ++i) {
            walk(trial_[i]);
            saved -= trial_[i].moves;
            if (saved <= 0) co_return;
            co_await breathe;
        }
    }
    if (end > next) {
        trial_.push_back(pushes_[next]);
        walk(trial_.back());
        if (trial_.back().moves <= 0 || trial_.back().moves >= saved) co_return;
    }
    pushes_.erase(pushes_.begin() + starts_[first], pushes_.begin() + end);
    pushes_.insert(pushes_.begin() + starts_[first], trial_.begin(), trial_.end());
    improved_ = true;
    listLegs();
}

} // namespace sokoban::search
