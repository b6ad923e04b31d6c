#include "core/sort.hpp"
#include "rigid/state.hpp"

namespace skiff {

using detail::PairHandlers;
using detail::rigid::Record;
using detail::rigid::State;
using detail::rigid::Touch;

namespace {

/// In metres a second. A slower touch between bodies that touch already is only one sliding along the other.
constexpr float slowestHit = 1;

/// Whether other shapes of the same two nodes touch.
bool touchElsewhere(b2Contact& contact) {
    b2Body* body = contact.GetFixtureA()->GetBody();
    b2Body* other = contact.GetFixtureB()->GetBody();
    if (body->GetType() != b2_dynamicBody) std::swap(body, other);
    for (const b2ContactEdge* edge = body->GetContactList(); edge != nullptr; edge = edge->next) {
        if (edge->contact != &contact && edge->contact->IsTouching() &&
            State::slotOfBody(edge->other) == State::slotOfBody(other))
            return true;
    }
    return false;
}

} // namespace

Impact State::impactOf(b2Contact& contact) const {
    const b2Body& a = *contact.GetFixtureA()->GetBody();
    const b2Body& b = *contact.GetFixtureB()->GetBody();
    // A sensor's contact has no points, so it takes the middle of what entered.
    b2Vec2 point =
        (contact.GetFixtureA()->IsSensor() && b.GetType() == b2_dynamicBody) || a.GetType() != b2_dynamicBody
            ? b.GetWorldCenter()
            : a.GetWorldCenter();
    b2Vec2 normal = a.GetWorldCenter() - b.GetWorldCenter();
    normal.Normalize();
    const auto closingAt = [&](b2Vec2 at) {
        return b2Dot(b.GetLinearVelocityFromWorldPoint(at) - a.GetLinearVelocityFromWorldPoint(at), normal);
    };
    float speed = closingAt(point);
    if (const int count = contact.GetManifold()->pointCount; count > 0) {
        b2WorldManifold touch;
        contact.GetWorldManifold(&touch);
        point = 0.5F * (touch.points[0] + touch.points[count - 1]);
        normal = -touch.normal;
        speed = std::max(closingAt(touch.points[0]), closingAt(touch.points[count - 1]));
    }
    return {toUnits(point), {normal.x, normal.y}, std::max(speed, 0.0F) * options.unitsPerMeter};
}

void State::note(b2Contact& contact, bool ends) {
    const bool elsewhere = touchElsewhere(contact);
    if (ends && elsewhere) return;
    Impact impact = ends ? Impact{} : impactOf(contact);
    impact.began = !ends && !elsewhere;
    std::array slots{slotOfBody(contact.GetFixtureA()->GetBody()),
                     slotOfBody(contact.GetFixtureB()->GetBody())};
    if (slots[0] > slots[1]) {
        std::swap(slots[0], slots[1]);
        impact.normal = Vec2{} - impact.normal;
    }
    touches.push_back(
        {slots, {records[slots[0]].node, records[slots[1]].node}, touches.size(), ends, impact});
}

void State::BeginContact(b2Contact* contact) {
    if (listening) note(*contact, false);
}

void State::EndContact(b2Contact* contact) {
    if (listening) note(*contact, true);
}

// Within a step, a ball that rolls over a seam leaves one edge and meets the next. So all that happened to a
// pair is read together, and handlers hear only how it came out.
void State::tellHandlers() {
    handlers.begin();
    std::erase_if(touches, [this](const Touch& touch) {
        const auto isGone = [&](std::size_t end) {
            return !touch.nodes[end].alive() || records[touch.slots[end]].node != touch.nodes[end];
        };
        return isGone(0) || isGone(1);
    });
    sortItems(touches, [](const Touch& a, const Touch& b) {
        return a.slots != b.slots ? a.slots < b.slots : a.order < b.order;
    });
    for (auto first = touches.begin(); first != touches.end();) {
        const Touch* hardest = nullptr;
        auto next = first;
        for (; next != touches.end() && next->slots == first->slots; ++next) {
            if (!next->ends && (hardest == nullptr || next->impact.speed > hardest->impact.speed))
                hardest = &*next;
        }
        const Record& a = records[first->slots[0]];
        const Record& b = records[first->slots[1]];
        PairHandlers::Meeting meeting{handlers.partyOf(a.node, a.terrain),
                                      handlers.partyOf(b.node, b.terrain)};
        if (hardest != nullptr &&
            (first->impact.began || hardest->impact.speed > slowestHit * options.unitsPerMeter)) {
            meeting.impact = hardest->impact;
            meeting.impact.began = first->impact.began;
            if (a.tiles || b.tiles)
                meeting.impact.cell = cellAt(*this, a.tiles ? a : b, meeting.impact.point);
            handlers.offer(Touching, meeting);
        }
        meeting.impact.began = false;
        meeting.fraction = 1;
        if (std::prev(next)->ends) handlers.offer(Separating, meeting);
        first = next;
    }
    touches.clear();
    handlers.call([this](const PairHandlers::Meeting& meeting) {
        return find(meeting.a.node) != nullptr && find(meeting.b.node) != nullptr;
    });
}

Subscription RigidPhysics::onTouch(Node first, Node second, PairHandler handler) {
    state_->listening = true;
    return state_->handlers.add(State::Touching, first, second, std::move(handler));
}

Subscription RigidPhysics::onSeparate(Node first, Node second, PairHandler handler) {
    state_->listening = true;
    return state_->handlers.add(State::Separating, first, second, std::move(handler));
}

void RigidPhysics::off(Subscription subscription) {
    state_->handlers.remove(subscription);
}

std::vector<RigidContact> RigidPhysics::contacts(Node node) const {
    std::vector<RigidContact> found;
    const Record* record = state_->find(node);
    if (record == nullptr) return found;
    record->forEachBody([&](b2Body& body) {
        for (b2ContactEdge* edge = body.GetContactList(); edge != nullptr; edge = edge->next) {
            b2Contact& contact = *edge->contact;
            const Node other = state_->records[State::slotOfBody(edge->other)].node;
            if (!contact.IsTouching() || !other.alive()) continue;
            float impulse = 0;
            for (int point = 0; point < contact.GetManifold()->pointCount; ++point)
                impulse += contact.GetManifold()->points[point].normalImpulse;
            const Impact impact = state_->impactOf(contact);
            found.push_back(
                {other, impact.point,
                 contact.GetFixtureA()->GetBody() == &body ? impact.normal : Vec2{} - impact.normal,
                 impulse * ticksPerSecond * state_->options.unitsPerMeter});
        }
    });
    return found;
}

} // namespace skiff
