// What every running tween costs in every tick.

#include "animation/tween_store.hpp"

#include "core/ease_forms.hpp"

#include <algorithm>
#include <cmath>

namespace skiff::detail {
namespace {

/// How far along its curve a run is after `time` ticks, from 0 to 1, and whether that is its end.
struct Moment {
    float share;
    bool last;
};

[[gnu::always_inline]] inline float shareOf(const TweenStore::Run& run, int leg, double partOfLeg) {
    // It is 1 on the way back and 0 on the way there, which no branch would predict.
    const auto back = static_cast<float>(leg & static_cast<int>(run.yoyo));
    return back + (1 - 2 * back) * static_cast<float>(partOfLeg);
}

/// `leg` counts the legs that are behind, and is kept between ticks because it seldom changes. Calls
/// `startedOver` when a repeat has put the run back to its start.
template <class StartedOver>
Moment momentOf(const TweenStore::Run& run, double time, bool toEnd, int& leg, StartedOver startedOver) {
    if (toEnd || (run.repeats >= 0 && time >= (run.repeats + 1.0) * (run.yoyo ? 2 : 1) * run.duration - 1e-3))
        return {run.yoyo ? 0.0F : 1.0F, true};
    const double legs = time / run.duration;
    // The tick in which a leg ends shows its end, not the start of the next.
    const double passed = legs - 1e-6;
    if (passed <= leg || passed - 1 > leg) [[unlikely]] {
        leg = static_cast<int>(std::clamp(std::ceil(passed) - 1, 0.0, 2e9));
        if (!run.yoyo && leg > 0) startedOver();
    }
    return {shareOf(run, leg, legs - leg), false};
}

} // namespace

[[gnu::always_inline]] inline void TweenStore::apply(Track& track, float progress) {
    const unsigned channels = track.channels;
    const auto write = [&](Channel channel, float& value) {
        const Span& span = spanOf(track, channel);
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
    if ((channels & bit(Tint)) != 0)
        node.picture().tint = lerp(looksOf(track).fromTint, looksOf(track).toTint, progress);
    if ((channels & bit(Width)) != 0) {
        Vec2 size = node->size;
        write(Width, size.x);
        write(Height, size.y);
        nodes_.handle(track.node).setSize(size);
    }
}

[[gnu::always_inline]] inline void TweenStore::advanceOne(std::uint32_t index, bool toEnd) {
    Run& run = runs_[index];
    ++run.elapsed;
    std::optional<float> number;
    for (std::uint32_t* link = &run.track; *link != 0;) {
        Track& track = tracks_[*link];
        bool over = !running(track);
        const double time = static_cast<double>(run.elapsed) - run.delay - track.rank * run.stagger;
        if (!over && (time > 1e-3 || toEnd)) {
            if ((track.channels & ~track.started) != 0) [[unlikely]] {
                begin(track);
                if (track.replaced) continue;
            }
            const Moment moment = momentOf(run, time, toEnd, track.leg, [&] { glideFromStart(track); });
            const float progress = run.ease(moment.share);
            apply(track, progress);
            if ((track.channels & bit(Number)) != 0) number = track.progress = progress;
            if (track.channels == (bit(X) | bit(Y)) && track.rank == 0 && track.nextOfRun == 0 &&
                link == &run.track && run.ease.curve <= Ease::QuintInOut) {
                run.cruisesUntil =
                    static_cast<int>(std::min((track.leg + 1.0) * run.duration + run.delay - 1, 2e9));
            }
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
    if (runs_[index].track == 0) end(index, runs_[index].arrived ? State::Completed : State::Interrupted);
}

// With no call in the loop, and nothing that moves the vectors, this takes half the time of `advanceOne`.
[[gnu::noinline]] std::uint32_t TweenStore::cruise(std::uint32_t index, std::size_t last) {
    Run* runs = runs_.data();
    const Track* tracks = tracks_.data();
    const auto* generations = nodes_.generations.data();
    Vec2* positions = nodes_.positions.data();
    for (; index < last; ++index) {
        Run& run = runs[index];
        if (run.elapsed >= run.cruisesUntil) {
            if (run.live && run.bornInPass != pass_) break;
            continue;
        }
        const Track& track = tracks[run.track];
        if (generations[track.node] != track.nodeGeneration) break;
        const double time = static_cast<double>(run.elapsed + 1) - run.delay;
        float progress = shareOf(run, track.leg, time / run.duration - track.leg);
        if (run.ease.curve != Ease::Linear) {
            progress = easedBy(run.ease.curve, progress,
                               [](int family, float t, bool, bool) { return powerIn(family, t); });
        }
        if (progress == 1) break;
        ++run.elapsed;
        positions[track.node] = {lerp(track.place[X].from, track.place[X].to, progress),
                                 lerp(track.place[Y].from, track.place[Y].to, progress)};
    }
    return index;
}

[[gnu::noinline]] void TweenStore::advance(std::uint32_t first, std::size_t last, bool toEnd) {
    for (std::uint32_t index = first; (index = toEnd ? index : cruise(index, last)) < last; ++index)
        advanceOne(index, toEnd);
}

void TweenStore::update() {
    ++pass_;
    advance(0, runs_.size(), false);
    ++pass_;
}

} // namespace skiff::detail
