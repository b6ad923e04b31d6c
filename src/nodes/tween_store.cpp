// Starts, aims and ends tweens. tween_playing.cpp moves them on.

#include "nodes/tween_store.hpp"

#include <utility>

namespace skiff::detail {
namespace {

template <class Item>
std::uint32_t takeSlot(std::vector<Item>& items, std::vector<std::uint32_t>& free) {
    if (free.empty()) {
        items.emplace_back();
        return static_cast<std::uint32_t>(items.size() - 1);
    }
    const std::uint32_t index = free.back();
    free.pop_back();
    return index;
}

} // namespace

TweenStore::TweenStore(NodeStore& nodes) : nodes_(nodes), tracks_(1) {
    constexpr std::size_t stock = 64;
    runs_.reserve(stock);
    callbacks_.reserve(stock);
    tracks_.reserve(stock);
    freeRuns_.reserve(stock);
    freeTracks_.reserve(stock);
}

Tween TweenStore::add(std::span<const Node> targets) {
    Tween tween;
    tween.store_ = this;
    tween.index_ = takeSlot(runs_, freeRuns_);
    Run& run = runs_[tween.index_];
    run = {
        .generation = run.generation, .cancellations = run.cancellations, .bornInPass = pass_, .live = true};
    run.arrived = targets.empty();
    tween.generation_ = run.generation;

    for (std::size_t rank = targets.size(); rank-- > 0;) {
        const NodeRef node = NodeStore::find(targets[rank]);
        if (node.store != &nodes_) continue;
        const std::uint32_t track = takeSlot(tracks_, freeTracks_);
        tracks_[track] = {.node = node.index,
                          .nodeGeneration = nodes_.generations[node.index],
                          .nextOfRun = std::exchange(run.track, track),
                          .nextOfNode = std::exchange(node->track, track),
                          .rank = static_cast<float>(rank)};
    }
    return tween;
}

TweenStore::Run* TweenStore::find(const Tween& tween) {
    if (tween.store_ == nullptr) return nullptr;
    Run& run = tween.store_->runs_[tween.index_];
    return run.generation == tween.generation_ ? &run : nullptr;
}

TweenStore::Callbacks* TweenStore::callbacksOf(const Tween& tween) {
    Run* run = find(tween);
    if (run == nullptr) return nullptr;
    run->hasCallbacks = true;
    std::vector<Callbacks>& all = tween.store_->callbacks_;
    if (all.size() <= tween.index_) all.resize(tween.index_ + 1);
    return &all[tween.index_];
}

void TweenStore::aim(const Tween& tween, Channel channel, float goal, Color tint) {
    const Run* run = find(tween);
    if (run == nullptr) return;
    TweenStore& store = *tween.store_;
    for (std::uint32_t index = run->track; index != 0; index = store.tracks_[index].nextOfRun) {
        Track& track = store.tracks_[index];
        if (!store.running(track)) continue;
        std::uint32_t rival = channel == Number ? 0 : store.nodes_.records[track.node].track;
        for (; rival != 0; rival = store.tracks_[rival].nextOfNode) {
            Track& other = store.tracks_[rival];
            if (rival == index || (other.channels & bit(channel)) == 0) continue;
            other.channels = static_cast<std::uint16_t>(other.channels & ~bit(channel));
            other.replaced = other.channels == 0;
        }
        track.channels = static_cast<std::uint16_t>(track.channels | bit(channel));
        if (channel == Tint) track.toTint = tint;
        if (channel < Tint) track.spans[channel].to = goal;
    }
}

Awaited::State TweenStore::stateOf(const Tween& tween) {
    using State = Awaited::State;
    if (tween.store_ == nullptr) return State::Ready;
    const TweenStore& store = *tween.store_;
    const Run& run = store.runs_[tween.index_];
    if (const std::uint32_t age = run.generation - tween.generation_; age > 0) {
        return age <= 32 && (run.cancellations >> (age - 1) & 1) != 0 ? State::Cancelled : State::Ready;
    }
    for (std::uint32_t index = run.track; index != 0; index = store.tracks_[index].nextOfRun) {
        if (store.running(store.tracks_[index])) return State::Waiting;
    }
    return run.arrived ? State::Waiting : State::Cancelled;
}

void TweenStore::cancel(const Tween& tween) {
    if (find(tween) != nullptr) tween.store_->end(tween.index_, false);
}

void TweenStore::finish(const Tween& tween) {
    if (find(tween) != nullptr) tween.store_->advance(tween.index_, tween.index_ + 1, true);
}

void TweenStore::release(std::uint32_t index) {
    const Track& track = tracks_[index];
    if (nodes_.generations[track.node] == track.nodeGeneration) {
        std::uint32_t* link = &nodes_.records[track.node].track;
        while (*link != index) link = &tracks_[*link].nextOfNode;
        *link = track.nextOfNode;
    }
    freeTracks_.push_back(index);
}

void TweenStore::end(std::uint32_t index, bool completed) {
    Run& run = runs_[index];
    while (run.track != 0) release(std::exchange(run.track, tracks_[run.track].nextOfRun));
    run.live = false;
    ++run.generation;
    run.cancellations = run.cancellations << 1 | (completed ? 0U : 1U);
    freeRuns_.push_back(index);
    if (!run.hasCallbacks) return;
    const Callbacks callbacks = std::exchange(callbacks_[index], {});
    if (completed && callbacks.onComplete) callbacks.onComplete();
}

void TweenStore::clear() {
    for (std::uint32_t index = 0; index < runs_.size(); ++index) {
        if (runs_[index].live) end(index, false);
    }
}

} // namespace skiff::detail
