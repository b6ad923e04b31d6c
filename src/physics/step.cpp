#include "physics/motion.hpp"

#include <skiff/core/math.hpp>
#include <skiff/core/time.hpp>

#include <cmath>
#include <cstdlib>
#include <utility>

namespace skiff::detail::physics {
namespace {

constexpr int mostParts = 256;
constexpr Box everywhere{-maxCoordinate, -maxCoordinate, maxCoordinate, maxCoordinate};

// One tick, in phases: static and moving bodies go and carry their riders; then dynamic bodies go and
// carry theirs.
class Step {
public:
    explicit Step(State& state) : state_(state), motion_(state), riding_(state.options.gravity.y > 0) {}

    void run() {
        prepare();
        if (anyDriver_) driveAll();
        if (crowd_) crowd_.run(state_);
        for (int index = 0; index < state_.size(); ++index) advance(index, 0);
        carryAll(Way::Right, true);
        if (sensors_) return sensors_.run(state_);
        state_.overlaps.clear();
        state_.oldOverlaps.clear();
    }

private:
    void prepare() {
        state_.contacts.clear();
        state_.earlierContacts.clear();
        // Newest first, so that of two bodies put in one place it is the newcomer that moves.
        for (int index = state_.size() - 1; index >= 0; --index) {
            Body& body = state_[index];
            body.stepped = !body.alive() || !body.dynamic();
            if (!body.alive()) continue;
            body.fresh = std::exchange(body.jumped, false);
            if (body.placed) body.placed = body.dynamic() && !body.options.sensor && !eject(state_, index);
            if (body.obeyedTarget) body.options.velocity = {};
            body.obeyedTarget = false;
            body.start = state_.boxes[index].corner();
            body.moved = body.pushed = {};
            body.touched = std::exchange(body.touching, {});
            body.stoppedBefore = std::exchange(body.stoppedAt, notStopped);
            const Vec2 velocity = body.options.velocity;
            body.walking = body.hasTarget || velocity.x != 0 || (velocity.y != 0 && !riding_);
            body.jammed = body.pushers = 0;
            body.lastPusher = noBody;
            if (body.options.crowd) crowd_ = body.options.crowd;
            body.lastContact = -1;
            body.reachStamp = 0;
            anyDriver_ = anyDriver_ || drives(body);
            if (body.options.sensor) sensors_ = body.options.sensor;
        }
    }

    // How far a body means to go in this tick.
    Vec2i plan(int index) {
        Body& body = state_[index];
        if (body.hasTarget) {
            const Vec2i by = body.target - state_.boxes[index].corner();
            body.options.velocity = toVec2(by) / unitsPerTick;
            body.hasTarget = false;
            body.obeyedTarget = true;
            return by;
        }
        const Vec2 exact = body.options.velocity * unitsPerTick + body.remainder;
        const Vec2i by{nearest(exact.x), nearest(exact.y)};
        body.remainder = exact - toVec2(by);
        return by;
    }

    Vec2i keptInRange(int index, Vec2i by) const {
        const Box& box = state_.boxes[index];
        return {
            std::clamp(by.x, -roomWithin(everywhere, box, Way::Left),
                       roomWithin(everywhere, box, Way::Right)),
            std::clamp(by.y, -roomWithin(everywhere, box, Way::Up), roomWithin(everywhere, box, Way::Down))};
    }

    // Calls `go` with pieces of a diagonal move, each so short that going across and then down passes
    // over nothing that the straight line would meet.
    template <class Go>
    void inParts(int index, Vec2i by, Go go) {
        const Box& box = state_.boxes[index];
        int parts = 1;
        if (std::abs(by.x) > box.width() && std::abs(by.y) > box.height()) {
            parts += std::min({std::abs(by.x) / box.width(), std::abs(by.y) / box.height(), mostParts});
        }
        for (; parts > 0; --parts) {
            const Vec2i part = parts == 1 ? by : Vec2i{by.x / parts, by.y / parts};
            by = by - part;
            go(part, by);
        }
    }

    static bool drives(const Body& body) {
        return !body.dynamic() && (body.hasTarget || body.options.velocity != Vec2{});
    }

    void driveAll() {
        for (int index = 0; index < state_.size(); ++index) {
            if (state_[index].alive() && drives(state_[index])) drive(index);
        }
        // Up, across, then down keeps riders clear of their platform and level with each other.
        for (const Way way : {Way::Up, Way::Right, Way::Down}) carryAll(way);
        for (Body& body : state_.bodies) body.moved = body.pushed = {};
    }

    [[gnu::cold]] void drive(int index) {
        Body& body = state_[index];
        const Vec2i by = keptInRange(index, plan(index));
        if (body.options.sensor) return motion_.shift(index, by);
        inParts(index, by, [&](Vec2i part, Vec2i&) {
            if (part.x != 0) motion_.drive(index, wayOfX(part.x), std::abs(part.x));
            if (part.y != 0) motion_.drive(index, wayOfY(part.y), std::abs(part.y));
        });
        if (body.obeyedTarget) body.options.velocity = toVec2(body.moved) / unitsPerTick;
    }

    // `Way::Right` stands for both sideways directions.
    [[gnu::noinline]] void carryAll(Way way, bool byDynamic = false) {
        if (!riding_) return;
        for (Body& body : state_.bodies) body.carried = false;
        for (int index = 0; index < state_.size(); ++index) {
            if (byDynamic) motion_.setPusher(index);
            carry(index, way, 0);
        }
    }

    void carry(int index, Way way, int depth) {
        Body& body = state_[index];
        if (body.carried || depth >= Motion::maxPushDepth) return;
        body.carried = true;
        const int ground = state_.find(body.ground);
        if (ground == noBody) return;
        carry(ground, way, depth + 1);

        // A rider that was pushed along already is owed only the rest of the way.
        const auto owed = [](int due, int had) {
            return std::clamp(due - had, std::min(due, 0), std::max(due, 0));
        };
        const Vec2i due = state_[ground].moved;
        const int by = horizontal(way) ? owed(due.x, body.pushed.x) : owed(due.y, body.pushed.y);
        const Way toward = horizontal(way) ? wayOfX(by) : wayOfY(by);
        if (horizontal(way) || toward == way) motion_.slide(index, toward, std::abs(by), Push::Anything);
    }

    void accelerate(BodyOptions& body) const {
        const auto axis = [](float speed, float gained, float drag, float most) {
            speed += gained * tickSeconds;
            return std::clamp(drag > 0 ? approach(speed, 0, drag * tickSeconds) : speed + 0, -most, most);
        };
        const Vec2 gravity = state_.options.gravity * body.gravityScale;
        body.velocity = {axis(body.velocity.x, gravity.x, body.drag.x, body.maxSpeed.x),
                         axis(body.velocity.y, gravity.y, body.drag.y, body.maxSpeed.y)};
    }

    bool allClear(int index, Vec2i by) const {
        Box path = state_.boxes[index].swept(by);
        path.bottom += riding_ ? 1 : 0;
        bool clear = state_.bounds.holds(path);
        if (state_.tileBodies.empty() && state_.boxes.surelyAlone(index, path, state_[index].obstacles()))
            return clear;
        state_.forEachObstacle(index, path, [&](int, const Solid&, Vec2i) { clear = false; });
        return clear;
    }

    void advance(int index, int depth) {
        Body& body = state_[index];
        if (body.stepped) return;
        body.stepped = true;
        accelerate(body.options);
        const Vec2i by = plan(index) + std::exchange(body.nudge, {});
        if (body.options.sensor) {
            motion_.shift(index, keptInRange(index, by));
        } else if (!body.ground && body.touched == Touching{} && allClear(index, by)) {
            motion_.shift(index, by);
        } else {
            inParts(index, by, [&](Vec2i part, Vec2i& rest) {
                if (!walk(index, part, depth)) rest.x = 0;
                if (part.y != 0 && !go(index, wayOfY(part.y), std::abs(part.y), depth)) rest.y = 0;
            });
            findGround(index);
        }
        if (body.obeyedTarget) body.options.velocity = toVec2(body.moved) / unitsPerTick;
        body.dropping = false;
    }

    // Goes sideways, and keeps to the ground on the way down a slope.
    bool walk(int index, Vec2i by, int depth) {
        if (by.x == 0) return true;
        const bool free = go(index, wayOfX(by.x), std::abs(by.x), depth);
        const Body& body = state_[index];
        if (body.ground && by.y >= 0) {
            const Hit below = motion_.sweep(index, Way::Down, std::abs(by.x) + 2);
            if (below && (body.onSlope || below.solid.rise != 0)) motion_.shift(index, {0, below.gap});
        }
        return free;
    }

    // A body's own move along one axis; false if something stopped it.
    bool go(int index, Way way, int distance, int depth) {
        Hit hit = motion_.sweep(index, way, distance);
        // What is in the way may be leaving: a falling stack must fall as one, whatever its order.
        while (hit.body != noBody && !state_[hit.body].stepped && bounceOf(index, hit.body) <= 0 &&
               depth < Motion::maxPushDepth) {
            advance(hit.body, depth + 1);
            hit = motion_.sweep(index, way, distance);
        }
        motion_.shift(index, along(way, hit ? hit.gap : distance));
        if (!hit) return true;

        int left = distance - hit.gap;
        motion_.setPusher(index);
        if (motion_.yields(index, hit.body, way, Push::Pushable)) {
            const float share = state_[index].options.mass / state_[hit.body].options.mass;
            if (share < 1) left = std::max(nearest(static_cast<float>(left) * share), 1);
        } else if (!hit.solid.sloped()) {
            motion_.joinJam(index, hit.body, way);
            motion_.report(index, way, hit);
            rebound(index, way, hit);
            return false;
        }
        const Hit stop = motion_.slide(index, way, left, Push::Pushable, depth).stop;
        if (stop) rebound(index, way, stop);
        return !stop;
    }

    float bounceOf(int index, int other) const {
        return std::max(state_[index].options.bounce, other == noBody ? 0 : state_[other].options.bounce);
    }

    void rebound(int index, Way way, const Hit& hit) {
        BodyOptions& body = state_[index].options;
        BodyOptions* other = hit.body == noBody ? nullptr : &state_[hit.body].options;
        const Vec2 theirs = other != nullptr ? other->velocity : Vec2{};
        const Vec2 normal = normalOf(hit, way);
        const float closing = dot(theirs - body.velocity, normal);
        // Its crowd pressed it there, which takes nothing from a velocity that leads away.
        if (body.crowd && dot(body.velocity, normal) > 0 && closing <= 0) return;
        const float bounce = bounceOf(index, hit.body);
        const bool dynamic = other != nullptr && other->type == BodyType::Dynamic;

        // A rebound that gravity would undo within two ticks is jitter, so the body comes to rest.
        const float pull = -dot(state_.options.gravity, normal) * body.gravityScale * tickSeconds;
        if (bounce <= 0 || (closing > 0 && closing * bounce < 2 * pull)) {
            float& speed = horizontal(way) ? body.velocity.x : body.velocity.y;
            const float ahead = dynamic ? (horizontal(way) ? theirs.x : theirs.y) : 0;
            speed = std::clamp(ahead, std::min(speed, 0.0F), std::max(speed, 0.0F));
        } else if (closing > 0) {
            const Vec2 change = normal * (closing * (1 + bounce));
            const bool held = !dynamic || !other->pushable || (way == Way::Down && state_[hit.body].ground);
            const float mine = held ? 1 : (body.pushable ? other->mass / (body.mass + other->mass) : 0);
            body.velocity += change * mine;
            if (!held) other->velocity -= change * (1 - mine);
        }
    }

    void findGround(int index) {
        Body& body = state_[index];
        const bool settled = riding_ && body.options.velocity.y >= 0;
        const Hit below = settled ? motion_.sweep(index, Way::Down, 1) : Hit{};
        body.ground = state_.idOf(below.body);
        body.onSlope = below.solid.rise != 0;
        if (below) motion_.report(index, Way::Down, below);
    }

    State& state_;
    Motion motion_;
    bool riding_;
    bool anyDriver_ = false;
    SensorFlag sensors_;
    CrowdFlag crowd_;
};

} // namespace

void step(State& state) {
    Step(state).run();
}

} // namespace skiff::detail::physics
