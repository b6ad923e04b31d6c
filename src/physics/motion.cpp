#include "physics/motion.hpp"

#include "core/sort.hpp"

#include <cstdlib>
#include <utility>

namespace skiff::detail::physics {
namespace {

/// Whether a body that goes sideways into a solid is led along a slope of it, over the top or under the
/// bottom.
bool walkable(const Solid& solid, const Box& box, Way way) {
    if (solid.facesUphill(box, way)) return std::abs(solid.rise) <= solid.box.width();
    return solid.facesOverhang(box, way) && std::abs(solid.bottomRise) <= solid.box.width();
}

int sharedEdge(const Box& a, const Box& b, Way way) {
    return horizontal(way) ? std::min(a.bottom, b.bottom) - std::max(a.top, b.top)
                           : std::min(a.right, b.right) - std::max(a.left, b.left);
}

void touch(Touching& sides, Way way) {
    (horizontal(way) ? (way == Way::Left ? sides.left : sides.right)
                     : (way == Way::Up ? sides.above : sides.below)) = true;
}

Contact* findContact(State& state, int index, int other) {
    if (index == noBody) return nullptr;
    for (int at = state[index].lastContact; at >= 0;) {
        Contact& contact = state.contacts[static_cast<std::size_t>(at)];
        if (contact.other == state.idOf(other)) return &contact;
        at = state.earlierContacts[static_cast<std::size_t>(at)];
    }
    return nullptr;
}

} // namespace

Vec2 normalOf(const Hit& hit, Way way) {
    if (way == Way::Up) return hit.solid.bottomNormal();
    return way == Way::Down ? hit.solid.topNormal() : toVec2(along(way, -1));
}

Hit Motion::sweep(int index, Way way, int distance) const {
    const Box box = state_.boxes[index];
    const bool dropping = state_[index].dropping;
    Hit first;
    if (const int room = roomWithin(state_.bounds, box, way); room < distance) first.gap = room;
    state_.forEachObstacle(
        index, box.swept(along(way, distance)), [&](int other, const Solid& solid, Vec2i cell) {
            const int gap = solid.gap(box, way);
            if (gap >= distance || gap > first.gap || (dropping && solid.oneWay)) return;
            if (gap == first.gap) {
                // A body rides what most of it stands on. The index settles ties, so filing order never
                // matters.
                const int lead = sharedEdge(box, solid.box, way) - sharedEdge(box, first.solid.box, way);
                if (first.body == noBody || lead < 0 || (lead == 0 && other >= first.body)) return;
            }
            first = {gap, other, solid, cell};
        });
    return first;
}

bool Motion::yields(int pusher, int index, Way way, Push push) const {
    if (index == noBody || push == Push::Nothing || !state_[index].dynamic()) return false;
    if ((state_[index].jammed & bitOf(way)) != 0) return false;
    if (push == Push::Anything) return true;
    const BodyOptions& options = state_[index].options;
    // What is underneath falls by itself. Pressing on it would only search the whole pile for nothing.
    const bool weight = way == Way::Down && state_.options.gravity.y > 0;
    return options.pushable && !weight && options.bounce <= 0 && state_[pusher].options.bounce <= 0;
}

bool Motion::jams(Body& body, int walkers) const {
    if (pusher_ == noBody) return false;
    if (std::exchange(body.lastPusher, pusher_) != pusher_ && body.pushers <= mostPushers) ++body.pushers;
    return walkers > mostWalkersPushed || body.pushers > mostPushers;
}

// How far a body could go, pushing all ahead of it. Asking first keeps a pusher that is held by one crate
// from nudging another. Each body answers once a stamp, or a wall of bricks would take exponential time.
int Motion::reach(int index, Way way, int distance, Push push, int depth, int walkers) {
    Body& body = state_[index];
    if (body.reachStamp == stamp_) return body.reach;
    body.reachStamp = stamp_;
    body.reach = 0;
    if (depth >= maxPushDepth) return 0;

    const Box box = state_.boxes[index];
    int most = std::min(distance, roomWithin(state_.bounds, box, way));
    state_.forEachObstacle(index, box.swept(along(way, most)), [&](int other, const Solid& solid, Vec2i) {
        const int gap = solid.gap(box, way);
        if (gap >= most) return;
        metSlope_ = metSlope_ || solid.sloped();
        if (walkable(solid, box, way)) return;
        int given = 0;
        if (yields(index, other, way, push)) {
            const int inRow = walkers + (state_[other].walking ? 1 : 0);
            if (jams(state_[other], inRow)) {
                state_[other].jammed |= bitOf(way);
            } else {
                given = reach(other, way, distance, push, depth + 1, inRow);
            }
        }
        joinJam(index, other, way);
        most = std::min(most, gap + given);
    });
    return body.reach = most;
}

int Motion::pushAhead(int index, Way way, int distance, Push push, int depth, bool asked) {
    const int moved = slide(index, way, distance, push, depth + 1, asked).distance;
    state_[index].pushed += along(way, moved);
    return moved;
}

// Goes up a slope as one step of a stair: up, across, and down again by whatever was not needed. Under a
// sloping bottom, the stair is upside down.
int Motion::climb(int index, Way way, int distance, const Solid& slope, Push push, int depth) {
    const Box box = state_.boxes[index];
    const Way aside = slope.facesUphill(box, way) ? Way::Up : Way::Down;
    // Where a floor and a ceiling close in, each would only hand the body back to the other.
    if (climbing_.body == index && climbing_.aside != aside) return 0;
    const int toPeak = way == Way::Right ? slope.box.right - box.right : box.left - slope.box.left;
    const int across = std::min(distance, toPeak);
    const Box goal = box.moved(along(way, across));
    const int height =
        aside == Way::Up ? box.bottom - slope.topUnder(goal) : slope.bottomOver(goal) - box.top;
    const int lifted = slide(index, aside, height, push, depth + 1).distance;
    if (lifted == 0) return 0;
    const Climb outer = std::exchange(climbing_, {index, aside});
    const int moved = slide(index, way, across, push, depth + 1).distance;
    climbing_ = outer;
    if (moved < across) slide(index, opposite(aside), lifted, Push::Nothing, depth + 1);
    return moved;
}

Motion::SlideResult Motion::slide(int index, Way way, int distance, Push push, int depth, bool asked) {
    SlideResult slid;
    while (slid.distance < distance) {
        const Hit hit = sweep(index, way, distance - slid.distance);
        const int clear = hit ? hit.gap : distance - slid.distance;
        shift(index, along(way, clear));
        slid.distance += clear;
        if (!hit) break;

        const int left = distance - slid.distance;
        int allowed = 0;
        if (depth < maxPushDepth && walkable(hit.solid, state_.boxes[index], way)) {
            const int climbed = climb(index, way, left, hit.solid, push, depth);
            slid.distance += climbed;
            if (climbed > 0) continue;
        } else if (depth < maxPushDepth && yields(index, hit.body, way, push)) {
            ++stamp_;
            metSlope_ = false;
            const int room = asked ? left : reach(index, way, left, push, depth);
            allowed = pushAhead(hit.body, way, room, push, depth, !metSlope_);
        }
        if (push != Push::Nothing) report(index, way, hit);
        if (allowed < left) {
            distance = slid.distance + allowed;
            slid.stop = hit;
        }
    }
    return slid;
}

int Motion::gapAhead(int driver, int index, Way way) const {
    const Solid solid = state_.solidOf(driver);
    if (solid.oneWay && state_[index].dropping) return never;
    return solid.gap(state_.boxes[index], opposite(way));
}

void Motion::reportCrush(int driver, int index, Way way) {
    for (int depth = 0; index != noBody && state_[index].dynamic() && depth < maxPushDepth; ++depth) {
        report(index, opposite(way), {0, driver, state_.solidOf(driver)}, true);
        index = sweep(index, way, 1).body;
    }
}

void Motion::drive(int index, Way way, int distance) {
    const Body& driver = state_[index];
    const bool solid = !driver.options.oneWay;
    std::vector<int>& ahead = state_.scratch;
    ahead.clear();
    const auto inItsWay = [&](int other) {
        return state_[other].dynamic() && driver.collides(state_[other]);
    };
    state_.forEachSolid(state_.boxes[index].swept(along(way, distance)), inItsWay,
                        [&](int other, const Solid&, Vec2i) {
                            if (gapAhead(index, other, way) < distance) ahead.push_back(other);
                        });
    sortItems(ahead, [](int a, int b) { return a < b; });

    int allowed = distance;
    ++stamp_;
    for (const int other : ahead) {
        if (!solid) break;
        allowed =
            std::min(allowed, gapAhead(index, other, way) + reach(other, way, distance, Push::Anything, 0));
    }
    for (const int other : ahead) {
        const int gap = gapAhead(index, other, way);
        if (gap >= allowed) continue;
        pushAhead(other, way, allowed - gap, Push::Anything, 0);
        report(other, opposite(way), {0, index, state_.solidOf(index)});
    }
    // Slopes can make a push end elsewhere than foreseen, so the last word goes to what is there now.
    state_.forEachSolid(state_.boxes[index].swept(along(way, allowed)), inItsWay,
                        [&](int other, const Solid&, Vec2i) {
                            if (solid) allowed = std::min(allowed, gapAhead(index, other, way));
                        });
    shift(index, along(way, allowed));
    if (allowed == distance) return;
    for (const int other : ahead) {
        if (gapAhead(index, other, way) != 0) continue;
        ++stamp_;
        const bool held = reach(other, way, 1, Push::Anything, 0) == 0;
        if (held || sweep(other, way, 1).solid.sloped()) reportCrush(index, other, way);
    }
}

void Motion::report(int index, Way way, const Hit& hit, bool crushed) {
    Body& body = state_[index];
    touch(body.touching, way);
    if (hit.body != noBody && state_[hit.body].dynamic()) touch(state_[hit.body].touching, opposite(way));

    Contact* contact = findContact(state_, index, hit.body);
    if (contact == nullptr && findContact(state_, hit.body, index) != nullptr) return;
    const Vec2 normal = normalOf(hit, way);
    const Vec2 theirs = hit.body == noBody ? Vec2{} : state_[hit.body].options.velocity;
    const float speed = std::max(dot(theirs - body.options.velocity, normal), 0.0F);
    const Contact latest{state_.idOf(index), state_.idOf(hit.body), normal, speed, hit.cell, crushed};
    if (contact == nullptr) {
        state_.earlierContacts.push_back(body.lastContact);
        body.lastContact = static_cast<int>(state_.contacts.size());
        state_.contacts.push_back(latest);
    } else if (crushed || (!contact->crushed && speed > contact->speed)) {
        *contact = latest;
    }
}

} // namespace skiff::detail::physics
