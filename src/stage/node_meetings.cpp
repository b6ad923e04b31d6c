// What `NodeBodies` tells its handlers after a step.
#include "core/sort.hpp"
#include "physics/overlaps.hpp"
#include "stage/node_bodies.hpp"

namespace skiff::detail {
namespace {

/// The same whichever comes first.
std::uint64_t keyOfPair(BodyId a, BodyId b) {
    if (a.index > b.index) std::swap(a, b);
    return Hasher().add(a.index, a.generation, b.index, b.generation).value();
}

Vec2 pointOfContact(const World& world, const Contact& contact) {
    const BodyOptions body = world.options(contact.body);
    const BodyOptions other = world.options(contact.other);
    if (body.crowd && other.crowd)
        return body.box.center() - contact.normal * (std::min(body.box.width, body.box.height) / 2);
    const auto side = [](float normal) { return normal > 0 ? -0.5F : (normal < 0 ? 0.5F : 0); };
    const Vec2 front =
        body.box.center() + body.box.size() * Vec2{side(contact.normal.x), side(contact.normal.y)};
    return {std::clamp(front.x, other.box.x, other.box.right()),
            std::clamp(front.y, other.box.y, other.box.bottom())};
}

} // namespace

Subscription NodeBodies::listen(Topic topic, Node first, Node second, PairHandlers::Handler handler) {
    tellHandlers_ = &NodeBodies::tellHandlers;
    return handlers.add(topic, first, second, std::move(handler));
}

void NodeBodies::offer(Topic topic, BodyId a, BodyId b, Impact impact, float fraction) {
    const auto partyOf = [&](BodyId body) {
        const bool isTiles = state_.bodies[body.index].isTiles;
        if (isTiles) impact.cell += fits_[body.index].tiles->source.firstCell;
        return PairHandlers::Party{links_[body.index].node, rolesOf(body), isTiles};
    };
    const PairHandlers::Party first = partyOf(a);
    const PairHandlers::Party second = partyOf(b);
    handlers.offer(topic, {first, second, impact, fraction});
}

void NodeBodies::offerContacts() {
    for (const Contact& contact : state_.contacts) {
        if (!PairHandlers::mayMatch(Colliding, rolesOf(contact.body), rolesOf(contact.other))) continue;
        pressing_.push_back(keyOfPair(contact.body, contact.other));
        const bool began = !std::ranges::binary_search(oldPressing_, pressing_.back());
        offer(Colliding, contact.body, contact.other,
              {pointOfContact(world_, contact), contact.normal, contact.speed, contact.cell, began}, 1);
    }
    sortItems(pressing_, std::less<>());
}

void NodeBodies::offerOverlaps(const std::vector<Overlap>& overlaps) {
    for (const Overlap& pair : overlaps) {
        if (!PairHandlers::mayMatch(Overlapping, rolesOf(pair.sensor), rolesOf(pair.other))) continue;
        const float speed =
            std::max(dot(world_.velocity(pair.other) - world_.velocity(pair.sensor), pair.normal), 0.0F);
        offer(Overlapping, pair.sensor, pair.other, {pair.point, pair.normal, speed, pair.cell, pair.began},
              pair.fraction);
    }
}

// The side of the handlers that has fewer bodies looks for the other. Of that one, only those look that went
// too fast to be found where they are.
void NodeBodies::findPassing() {
    constexpr PairHandlers::Roles first = PairHandlers::firstIn(Overlapping);
    constexpr PairHandlers::Roles second = PairHandlers::secondIn(Overlapping);
    const auto sidesOf = [this](int index) {
        const BodyOptions& body = state_[index].options;
        return body.sensor || body.layers == 0 ? 0 : rolesOf(state_.idOf(index)) & (first | second);
    };
    int firsts = 0;
    int seconds = 0;
    bool tilesFirst = false;
    bool tilesSecond = false;
    for (int index = 0; index < state_.size(); ++index) {
        const PairHandlers::Roles sides = sidesOf(index);
        if ((sides & first) != 0) ++firsts;
        if ((sides & second) != 0) ++seconds;
        tilesFirst = tilesFirst || (state_[index].isTiles && (sides & first) != 0);
        tilesSecond = tilesSecond || (state_[index].isTiles && (sides & second) != 0);
    }
    // Tiles cannot look, so all who may meet them do.
    const PairHandlers::Roles looking =
        (firsts <= seconds ? first : second) | (tilesFirst ? second : 0) | (tilesSecond ? first : 0);
    for (int index = 0; index < state_.size() && firsts > 0 && seconds > 0; ++index) {
        const PairHandlers::Roles sides = sidesOf(index);
        if (sides == 0 || state_[index].isTiles ||
            ((sides & looking) == 0 && !physics::wentFast(state_, index)))
            continue;
        const auto wanted = [&](int other) {
            return PairHandlers::mayMatch(Overlapping, sides, sidesOf(other));
        };
        physics::addOverlaps(state_, index, wanted, passing_);
    }
}

void NodeBodies::tellHandlers() {
    const PairHandlers::Roles wanted = handlers.begin();
    roles_.assign(wanted != 0 ? std::min(links_.size(), state_.bodies.size()) : 0, 0);
    for (std::size_t index = 0; index < roles_.size(); ++index)
        roles_[index] = static_cast<std::uint8_t>(
            handlers.partyOf(links_[index].node, state_.bodies[index].isTiles).roles);

    pressing_.swap(oldPressing_);
    pressing_.clear();
    passing_.clear();
    if ((wanted & PairHandlers::firstIn(Colliding)) != 0) offerContacts();
    if ((wanted & PairHandlers::firstIn(Overlapping)) != 0) findPassing();
    physics::orderOverlaps(state_, passing_, oldPassing_);
    offerOverlaps(state_.overlaps);
    offerOverlaps(passing_);

    stoppedBy_.assign(roles_.size(), nullptr);
    handlers.call([this](const PairHandlers::Meeting& meeting) {
        meeting_ = &meeting;
        const auto isThere = [&](Node node) {
            const BodyId body = bodyOf(node);
            const PairHandlers::Meeting* stop =
                body.index < stoppedBy_.size() ? stoppedBy_[body.index] : nullptr;
            return body && (stop == nullptr || stop == &meeting);
        };
        return isThere(meeting.a.node) && isThere(meeting.b.node);
    });
    meeting_ = nullptr;
}

} // namespace skiff::detail
