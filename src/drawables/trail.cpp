#include "animation/animator.hpp"
#include "scene/drawn_places.hpp"

#include <skiff/nodes/factory.hpp>

#include <algorithm>

namespace skiff {
namespace {

using detail::NodeRef;
using detail::NodeStore;

class Trail final : public detail::Content {
public:
    Trail(Node target, int ticks, const RopeStyle& style)
        : target_(target), most_(static_cast<std::size_t>(std::clamp(ticks, 1, 3600))), style_(style) {
        places_.reserve(most_ + 1);
        shown_.reserve(most_ + 1);
    }

    /// Notes where the target began this tick, which is never ahead of where it is drawn.
    void update() {
        const NodeRef target = NodeStore::find(target_);
        if (!target) {
            if (places_.size() < 2) return self.destroy();
            return places_.pop_back();
        }
        if ((target.picture().flags & detail::Picture::Jumped) != 0) return places_.clear();
        const Vec2 place = placeOf(target, 0);
        if (!places_.empty() && isLeap(places_[0], place)) places_.clear();
        places_.insert(places_.begin(), place);
        if (places_.size() > most_) places_.pop_back();
    }

    void draw(const detail::Brush& brush, const detail::NodeRecord& /*node*/) override {
        shown_.clear();
        if (const NodeRef target = NodeStore::find(target_))
            shown_.push_back(placeOf(target, brush.progress));
        if (places_.empty() || (!shown_.empty() && isLeap(shown_[0], places_[0]))) return;
        const bool runsOn = shown_.empty() || places_.size() == most_;
        shown_.insert(shown_.end(), places_.begin(), places_.end());
        // The tail glides between ticks, as the head does.
        if (runsOn && shown_.size() > 2)
            shown_.back() = lerp(shown_.back(), shown_[shown_.size() - 2], brush.progress);
        Painter(brush).rope(shown_, style_);
    }

    Node self;

private:
    Vec2 placeOf(NodeRef target, float progress) const {
        return detail::drawnInto(target, NodeStore::find(self), progress).offset;
    }

    bool isLeap(Vec2 from, Vec2 to) const {
        return distance(from, to) >
               detail::viewpointOf(detail::SceneGraph::of(NodeStore::find(self)), 1).leap;
    }

    Node target_;
    std::size_t most_;
    RopeStyle style_;
    /// The latest first.
    std::vector<Vec2> places_;
    std::vector<Vec2> shown_;
};

} // namespace

Node Factory::trail(Node target, Duration time, RopeStyle style) const {
    static constinit detail::NodeKind kind{.origin = {0, 0}};
    const NodeRef home = NodeStore::find(parent_);
    if (!home || NodeStore::find(target).store != home.store) return {};
    if (!style.endWidth) style.endWidth = 0;
    if (!style.endColor) style.endColor = style.color.withAlpha(0);
    auto content = std::make_unique<Trail>(target, toTicks(time) + 1, style);
    Trail& trail = *content;
    trail.self = NodeStore::create(parent_, kind, {}, std::move(content));
    detail::Animator::of(home).tasks.addTimer(trail.self, 1, true, [&trail] { trail.update(); });
    return trail.self;
}

} // namespace skiff
