// Starts, aims and ends tweens. tween_playing.cpp moves them on.

#include "animation/tween_store.hpp"

#include "scene/scene_graph.hpp"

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
    looks_.resize(stock);
    freeRuns_.reserve(stock);
    freeTracks_.reserve(stock);
}

Tween TweenStore::add(std::span<const Node> targets) {
    Tween tween;
    tween.store_ = this;
    tween.index_ = takeSlot(runs_, freeRuns_);
    Run& run = runs_[tween.index_];
    run = {.endings = run.endings, .generation = run.generation, .bornInPass = pass_, .live = true};
    run.arrived = targets.empty();
    tween.generation_ = run.generation;

    for (std::size_t rank = targets.size(); rank-- > 0;) {
        const NodeRef node = NodeStore::find(targets[rank]);
        if (node && node.store != &nodes_)
            nodes_.system<SceneGraph>().warnings.add("The nodes of one tween must be in one scene");
        if (node.store != &nodes_) continue;
        const std::uint32_t track = takeSlot(tracks_, freeTracks_);
        tracks_[track] = {.node = node.index,
                          .nodeGeneration = nodes_.generations[node.index],
                          .nextOfRun = std::exchange(run.track, track),
                          .nextOfNode = std::exchange(node->track, track),
                          .run = tween.index_,
                          .rank = static_cast<float>(rank)};
        tracks_[tracks_[track].nextOfNode].previousOfNode = track;
        looks_.resize(tracks_.capacity());
    }
    return tween;
}

TweenStore::Run* TweenStore::find(const Tween& tween) {
    if (tween.store_ == nullptr) return nullptr;
    Run& run = tween.store_->runs_[tween.index_];
    if (run.generation != tween.generation_) return nullptr;
    run.cruisesUntil = 0;
    return &run;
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
            if (rival == index) continue;
            // One that has not moved yet may be an earlier step of a sequence. The delays will tell.
            if (store.runs_[other.run].elapsed > 0) {
                store.giveUp(other, bit(channel));
            } else if ((other.channels & bit(channel)) != 0 && run->elapsed == 0 &&
                       store.runs_[other.run].bornInPass == store.pass_) {
                break; // It has just done the same to those that are older.
            }
        }
        track.channels = static_cast<std::uint16_t>(track.channels | bit(channel));
        if (channel == Tint) store.looksOf(track).toTint = tint;
        if (channel < Tint) store.spanOf(track, channel).to = goal;
    }
}

void TweenStore::giveUp(Track& track, unsigned channels) {
    if ((track.channels & channels) == 0) return;
    track.channels = static_cast<std::uint16_t>(track.channels & ~channels);
    track.replaced = track.channels == 0;
    runs_[track.run].cruisesUntil = 0;
}

void TweenStore::begin(Track& track) {
    // A node's list runs from its newest track to its oldest. Of two that want a channel, the newer gets it
    // when it begins, or at once if it begins no later.
    const unsigned wanted = track.channels & ~track.started & ~bit(Number);
    bool newer = true;
    for (std::uint32_t at = nodes_.records[track.node].track; at != 0 && (wanted & track.channels) != 0;
         at = tracks_[at].nextOfNode) {
        Track& other = tracks_[at];
        if (&other == &track) {
            newer = false;
        } else if (!newer) {
            giveUp(other, wanted & track.channels);
        } else if (delayOf(other) <= delayOf(track)) {
            giveUp(track, wanted & other.channels);
        }
    }

    const NodeRef node{&nodes_, track.node};
    const Vec2 position = nodes_.positions[track.node];
    const Pose& pose = node.pose();
    const std::array<float, Tint> values{position.x,    position.y, pose.scale.x, pose.scale.y,
                                         pose.rotation, pose.alpha, node->size.x, node->size.y};
    for (std::size_t channel = 0; channel < values.size(); ++channel) {
        if ((track.started >> channel & 1) == 0) spanOf(track, channel).from = values[channel];
    }
    if ((track.started & bit(Tint)) == 0) looksOf(track).fromTint = node.picture().tint;
    track.started |= track.channels;
}

void TweenStore::glideFromStart(Track& track) {
    Vec2& position = nodes_.previousPositions[track.node];
    Pose& pose = nodes_.previousPoses[track.node];
    const std::array values{&position.x,   &position.y,    &pose.scale.x,
                            &pose.scale.y, &pose.rotation, &pose.alpha};
    for (std::size_t channel = 0; channel < values.size(); ++channel) {
        if ((track.channels >> channel & 1) != 0) *values[channel] = spanOf(track, channel).from;
    }
}

TweenStore::State TweenStore::stateOf(const Tween& tween) {
    if (tween.store_ == nullptr) return State::Completed;
    const TweenStore& store = *tween.store_;
    const Run& run = store.runs_[tween.index_];
    if (const std::uint32_t age = run.generation - tween.generation_; age > 0) {
        return age <= 32 ? static_cast<State>(run.endings >> 2 * (age - 1) & 3) : State::Completed;
    }
    for (std::uint32_t index = run.track; index != 0; index = store.tracks_[index].nextOfRun) {
        if (store.running(store.tracks_[index])) return State::Running;
    }
    return run.arrived ? State::Running : State::Interrupted;
}

void TweenStore::cancel(const Tween& tween) {
    if (find(tween) != nullptr) tween.store_->end(tween.index_, State::Cancelled);
}

void TweenStore::finish(const Tween& tween) {
    if (find(tween) != nullptr) tween.store_->advance(tween.index_, tween.index_ + 1, true);
}

void TweenStore::update(const Function<bool(Owner, bool)>& runs) {
    ++pass_;
    for (std::uint32_t index = 0, end = static_cast<std::uint32_t>(runs_.size()); index < end; ++index) {
        const Run& run = runs_[index];
        if (run.live && runs(nodes_.handle(tracks_[run.track].node), run.realTime))
            advance(index, index + 1, false);
    }
    ++pass_;
}

void TweenStore::release(std::uint32_t index) {
    const Track& track = tracks_[index];
    if (nodes_.generations[track.node] == track.nodeGeneration) {
        (track.previousOfNode != 0 ? tracks_[track.previousOfNode].nextOfNode
                                   : nodes_.records[track.node].track) = track.nextOfNode;
        tracks_[track.nextOfNode].previousOfNode = track.previousOfNode;
    }
    freeTracks_.push_back(index);
}

void TweenStore::end(std::uint32_t index, State state) {
    Run& run = runs_[index];
    while (run.track != 0) release(std::exchange(run.track, tracks_[run.track].nextOfRun));
    run.live = false;
    run.cruisesUntil = 0;
    ++run.generation;
    run.endings = run.endings << 2 | static_cast<std::uint64_t>(state);
    freeRuns_.push_back(index);
    if (!run.hasCallbacks) return;
    const Callbacks callbacks = std::exchange(callbacks_[index], {});
    if (state == State::Completed && callbacks.onComplete) callbacks.onComplete();
}

void TweenStore::clear() {
    for (std::uint32_t index = 0; index < runs_.size(); ++index) {
        if (runs_[index].live) end(index, State::Interrupted);
    }
}

} // namespace skiff::detail
