#include "nodes/tween_store.hpp"

#include <algorithm>
#include <cmath>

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

constexpr unsigned bit(TweenStore::Channel channel) {
    return 1U << channel;
}

/// How far along its curve a run is after `time` ticks, from 0 to 1, and whether that is its end.
struct Moment {
    float share;
    bool last;
};

Moment momentOf(const TweenStore::Run& run, double time, bool toEnd) {
    const double legs = time / run.duration;
    const double legsInAll = (run.repeats + 1.0) * (run.yoyo ? 2 : 1);
    if (toEnd || (run.repeats >= 0 && time >= legsInAll * run.duration - 1e-3))
        return {run.yoyo ? 0.0F : 1.0F, true};
    // The tick in which a leg ends shows its end, not the start of the next.
    const double leg = std::max(std::ceil(legs - 1e-6) - 1, 0.0);
    const auto share = static_cast<float>(legs - leg);
    return {run.yoyo && std::floor(leg / 2) * 2 != leg ? 1 - share : share, false};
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
                          .run = tween.index_,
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
    if (find(tween) != nullptr) tween.store_->advance(tween.index_, true);
}

void TweenStore::begin(Track& track) const {
    const NodeRef node{&nodes_, track.node};
    const Vec2 position = nodes_.positions[track.node];
    const Pose& pose = node.pose();
    const std::array<float, Tint> values{position.x,    position.y, pose.scale.x, pose.scale.y,
                                         pose.rotation, pose.alpha, node->size.x, node->size.y};
    for (std::size_t channel = 0; channel < values.size(); ++channel) {
        if ((track.started >> channel & 1) == 0) track.spans[channel].from = values[channel];
    }
    if ((track.started & bit(Tint)) == 0) track.fromTint = node.picture().tint;
    track.started |= track.channels;
}

void TweenStore::apply(const Track& track, float progress) const {
    const unsigned channels = track.channels;
    const auto write = [&](Channel channel, float& value) {
        const Track::Span& span = track.spans[channel];
        if ((channels & bit(channel)) != 0)
            value = progress == 1 ? span.to : lerp(span.from, span.to, progress);
    };
    write(X, nodes_.positions[track.node].x);
    write(Y, nodes_.positions[track.node].y);
    if (channels < bit(ScaleX)) return;

    const NodeRef node{&nodes_, track.node};
    if ((channels & (bit(ScaleX) | bit(ScaleY) | bit(Rotation) | bit(Alpha))) != 0) {
        Pose& pose = node.editPose();
        write(ScaleX, pose.scale.x);
        write(ScaleY, pose.scale.y);
        write(Rotation, pose.rotation);
        write(Alpha, pose.alpha);
        pose.alpha = std::clamp(pose.alpha, 0.0F, 1.0F);
    }
    if ((channels & bit(Tint)) != 0) node.picture().tint = lerp(track.fromTint, track.toTint, progress);
    if ((channels & bit(Width)) != 0) {
        Vec2 size = node->size;
        write(Width, size.x);
        write(Height, size.y);
        nodes_.handle(track.node).setSize(size);
    }
}

void TweenStore::advance(std::uint32_t index, bool toEnd) {
    Run& run = runs_[index];
    ++run.elapsed;
    std::optional<float> number;
    for (std::uint32_t* link = &run.track; *link != 0;) {
        Track& track = tracks_[*link];
        bool over = !running(track);
        const double time = static_cast<double>(run.elapsed) - run.delay - track.rank * run.stagger;
        if (!over && (time > 1e-3 || toEnd)) {
            if ((track.channels & ~track.started) != 0) begin(track);
            const Moment moment = momentOf(run, time, toEnd);
            const float progress = run.ease(moment.share);
            apply(track, progress);
            if ((track.channels & bit(Number)) != 0) number = progress;
            over = moment.last;
            run.arrived = run.arrived || over;
        }
        if (over) {
            release(std::exchange(*link, track.nextOfRun));
        } else {
            link = &track.nextOfRun;
        }
    }

    if (number && callbacks_[index].apply) {
        // The callback may start tweens, which moves the vectors, or end this one.
        const std::uint32_t generation = run.generation;
        Callbacks& callbacks = callbacks_[index];
        Function<void(float)> apply = std::exchange(callbacks.apply, {});
        apply(*number == 1 ? callbacks.to : lerp(callbacks.from, callbacks.to, *number));
        if (runs_[index].generation != generation) return;
        if (!callbacks_[index].apply) callbacks_[index].apply = std::move(apply);
    }
    if (runs_[index].track == 0) end(index, runs_[index].arrived);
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

void TweenStore::update() {
    ++pass_;
    for (std::uint32_t index = 0; index < runs_.size(); ++index) {
        if (runs_[index].live && runs_[index].bornInPass != pass_) advance(index, false);
    }
    ++pass_;
}

void TweenStore::clear() {
    for (std::uint32_t index = 0; index < runs_.size(); ++index) {
        if (runs_[index].live) end(index, false);
    }
}

} // namespace skiff::detail
