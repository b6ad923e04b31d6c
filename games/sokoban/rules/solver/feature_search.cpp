#include "sokoban/rules/solver/feature_search.hpp"

#include <algorithm>

namespace sokoban::search {
namespace {

/// Set in a listed move that no advisor chose.
constexpr std::uint64_t unadvised = std::uint64_t{1} << 63;

/// A choice with no move in it: when its turn comes, the next batch of moves is listed.
Choice moreAfter(std::uint64_t bits) {
    return {(bits | unadvised) >> Choice::moveBits << Choice::moveBits};
}

} // namespace

FeatureSearch::FeatureSearch(Guide& guide, Plan plan, Style style)
    : Search(guide), plan_(std::move(plan)), style_(std::move(style)), picker_(guide, plan_, style_),
      bins_(maze_), nodes_(maze_.meter), choices_(maze_.meter), child_(maze_.start) {}

float FeatureSearch::packed() const {
    const int length = plan_.length();
    return static_cast<float>(std::max(length - bestFeatures_.left, 0)) / static_cast<float>(length + 1);
}

Job<> FeatureSearch::step() {
    latest_ = none;
    const int id = bins_.take();
    --waiting_;
    int suspect = none;
    if (!countPlay(id, suspect)) co_return;
    if (suspect != none) {
        // Much work has gone on below this node, so a harder look at it is now cheap in comparison.
        load(suspect, position_);
        co_await guide_.judge->examine(&position_, wall, std::min(nodes_[suspect].plays, 4096) * 1000);
        if (guide_.judge->verdict()) {
            nodes_[suspect].plays = -1;
            co_return;
        }
    }

    load(id, position_);
    Node& node = nodes_[id];
    const int weight = weightOf(node);
    const Choice choice = choices_[node.next++];
    if (choice.from() == wall || !style_.exitsLast) study(id);
    if (choice.from() == wall) {
        co_await listMoves(id, false);
        co_return;
    }
    wait(id);

    play(choice);
    if (!isNew(child_)) co_return;
    if ((choice.bits & unadvised) != 0) {
        co_await examine(choice);
        if (guide_.judge->verdict()) co_return;
    }
    std::swap(position_, child_);
    co_await enter(add(id, choice.from(), choice.to()), weight);
}

// False if the node descends from a lost one. `suspect` becomes the lowest ancestor that is due for review.
bool FeatureSearch::countPlay(int id, int& suspect) {
    for (; id != none; id = links_[id].parent) {
        Node& node = nodes_[id];
        if (node.plays < 0) return false;
        node.plays = std::min(node.plays + 1, 1 << 28);
        if (node.plays > node.review && suspect == none) suspect = id;
        // One review stands for the chain of ancestors that have little else below them.
        if (suspect != none && node.plays < 2 * nodes_[suspect].plays) {
            node.review = std::max(node.review, 4 * nodes_[suspect].plays);
        }
        maze_.spend(2);
    }
    return true;
}

void FeatureSearch::play(Choice choice) {
    child_ = position_;
    const bool leaves = !picker_.exits.empty() && picker_.exits[choice.to()] > 0;
    child_.move(choice.from(), leaves ? wall : choice.to());
    child_.player = maze_.next[choice.to()][choice.side()];
}

// Pulls make few corral deadlocks, so they get less of a look.
Job<> FeatureSearch::examine(Choice choice) {
    return guide_.judge->examine(&child_, choice.to(), motion() == Motion::Push ? 20'000 : 1'000);
}

Features FeatureSearch::study(int id) {
    if (!style_.exitsLast) {
        picker_.exits = style_.exits;
        for (; id != none; id = links_[id].parent) picker_.exits[links_[id].to] = 0;
    }
    return picker_.study(position_);
}

Job<> FeatureSearch::enter(int id, int weight) {
    latest_ = id;
    const Features features = study(id);
    if (features < bestFeatures_) {
        bestFeatures_ = features;
        best_ = id;
    }
    // A move that improves nothing stays in its parent's bin, so that only progress earns extra turns.
    const int parent = links_[id].parent;
    const bool better = parent == none || features < bins_.featuresOf(nodes_[parent].bin);
    nodes_.add() = {.weight = weight, .bin = better ? bins_.binFor(features) : nodes_[parent].bin};
    return listMoves(id, true);
}

// Most moves are never played, so they are listed in growing batches, best first. On a vast level even a
// first look at every box takes too long, so the first batch is only the advice up to the first packing move.
Job<> FeatureSearch::listMoves(int id, bool first) {
    Node& node = nodes_[id];
    const bool hasty = first && maze_.size * static_cast<int>(maze_.goals.size()) > 20'000;
    const int count = hasty ? 1 : node.listed * 3 + 6;
    co_await picker_.pick(count, bins_.featuresOf(node.bin), hasty);
    node.next = choices_.size();
    if (first) co_await listAdvice();

    Heap& best = picker_.best();
    const std::uint64_t worst = best.empty() ? 0 : ~best.least();
    if (!hasty) {
        const int start = choices_.size();
        for (int i = node.listed; i < best.size(); ++i) choices_.add();
        for (int i = choices_.size() - 1; i >= start; --i) choices_[i].bits = ~best.pop() | unadvised;
        maze_.spend(4 * (choices_.size() - start));
        node.listed = count;
    }
    if (picker_.total() > node.listed) choices_.add() = moreAfter(worst);
    node.end = choices_.size();
    wait(id);
}

// Each advisor's first move that is no deadlock, in order of rank.
Job<> FeatureSearch::listAdvice() {
    const int start = choices_.size();
    for (int advisor = 0; advisor < MovePicker::AdvisorCount; ++advisor) {
        for (const MovePicker::Advice& advice : picker_.advice(advisor)) {
            int place = start;
            while (place < choices_.size() && choices_[place].bits < advice.choice.bits) ++place;
            if (place < choices_.size() && choices_[place].bits == advice.choice.bits) break;
            play(advice.choice);
            co_await examine(advice.choice);
            if (guide_.judge->verdict()) continue;
            choices_.add();
            for (int i = choices_.size() - 1; i > place; --i) choices_[i] = choices_[i - 1];
            choices_[place] = advice.choice;
            break;
        }
    }
}

void FeatureSearch::wait(int id) {
    const Node& node = nodes_[id];
    if (node.next == node.end) return;
    const std::uint64_t rank = (choices_[node.next].bits & ~unadvised) >> Choice::moveBits;
    bins_.put(node.bin, id, static_cast<std::uint64_t>(weightOf(node)) << (63 - Choice::moveBits) | rank);
    ++waiting_;
}

// The weight of the node's next move.
int FeatureSearch::weightOf(const Node& node) const {
    return node.weight + ((choices_[node.next].bits & unadvised) != 0 ? style_.penalty : 0);
}

} // namespace sokoban::search
