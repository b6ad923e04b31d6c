// Members of a crowd do not block each other. Two rules keep them apart, each in time that grows with their
// number: those that overlap drift apart, and none walks on into another's core. Without the second, the
// weight of all who press toward one place would squeeze those in the middle into a point.
#include "physics/crowd_grid.hpp"
#include "physics/state.hpp"

#include <skiff/core/math.hpp>

namespace skiff::detail::physics {
namespace {

/// As shares of two members' radii: how near they walk up to each other, and how much of an overlap goes in a
/// tick.
constexpr float crowdCore = 0.85F;
constexpr float crowdStiffness = 0.3F;
/// The share of the room before another's core that a member takes in a tick. The other may be coming too.
constexpr float crowdApproach = 0.4F;
/// Of its own size. More can only be a heap that was put in one place, which spreads as well without them.
constexpr float mostNeighbours = 32;

class Crowd final : public Workspace::Contents {
public:
    void solve(State& state) {
        gather(state);
        pairs_.clear();
        if (!indices_.empty()) findPairs(state);
        for (const Pair& pair : pairs_) {
            slidePast(member(pair.a), member(pair.b), pair.normal, pair.room);
            slidePast(member(pair.b), member(pair.a), -pair.normal, pair.room);
        }
        for (const Pair& pair : pairs_) {
            brakeFor(member(pair.a), member(pair.b), pair.normal, pair.room);
            brakeFor(member(pair.b), member(pair.a), -pair.normal, pair.room);
        }
        for (const int index : indices_) {
            const Member& one = member(index);
            const float drift = std::sqrt(dot(one.drift, one.drift));
            const float kept = drift > one.radius ? one.radius / drift : 1;
            Vec2 move = one.step * one.pace + one.drift * kept;
            if (!one.falls && state[index].touched != Touching{}) move = aroundCorners(state, index, move);
            const Vec2 nudge = move - one.wish;
            state[index].nudge = {nearest(nudge.x), one.falls ? 0 : nearest(nudge.y)};
        }
    }

private:
    /// In units.
    struct Member {
        Vec2i middle;
        float radius;
        float mass;
        /// How far it means to go, how far once it has turned aside, and the share of that which it goes.
        Vec2 wish;
        Vec2 step;
        float pace;
        Vec2 drift;
        Vec2 velocity;
        Layers layers;
        Layers mask;
        std::uint32_t generation;
        bool pushable;
        /// Under gravity it keeps apart only sideways, since others are nothing to stand on.
        bool falls;
    };

    struct Pair {
        int a;
        int b;
        /// From `a` to `b`.
        Vec2 normal;
        /// How far each may go toward the other.
        float room;
    };

    /// A member that looks for its neighbours.
    struct Seeker {
        int index;
        float margin;
        float met = 0;
    };

    Member& member(int index) { return members_[static_cast<std::size_t>(index)]; }

    void gather(const State& state) {
        members_.resize(state.bodies.size());
        indices_.clear();
        float longest = 0;
        for (int index = 0; index < state.size(); ++index) {
            const Body& body = state[index];
            const BodyOptions& is = body.options;
            if (!is.crowd) continue;
            const Box& box = state.boxes[index];
            const bool falls = state.options.gravity.y * is.gravityScale != 0;
            Vec2 wish = body.hasTarget ? toVec2(body.target - box.corner())
                                       : keptBelow(is.velocity, is.maxSpeed) * unitsPerTick;
            if (falls) wish.y = 0;
            longest = std::max(longest, dot(wish, wish));
            member(index) = {{box.left + box.width() / 2, box.top + box.height() / 2},
                             static_cast<float>(std::min(box.width(), box.height())) / 2,
                             is.mass,
                             wish,
                             wish,
                             1,
                             {},
                             is.velocity,
                             is.layers,
                             is.mask,
                             body.generation,
                             is.pushable,
                             falls};
            indices_.push_back(index);
        }
        longestStep_ = std::sqrt(longest);
    }

    static Vec2 keptBelow(Vec2 velocity, Vec2 most) {
        return {std::clamp(velocity.x, -most.x, most.x), std::clamp(velocity.y, -most.y, most.y)};
    }

    /// A fast one must see another before they touch.
    float marginOf(float radius) const {
        return std::clamp(longestStep_ / crowdApproach - 2 * radius * (1 - crowdCore), 0.0F, radius);
    }

    /// Those of about the usual size meet on a grid. Giants would make its cells too large, and search the
    /// world.
    void findPairs(State& state) {
        radii_.clear();
        for (const int index : indices_) radii_.push_back(member(index).radius);
        const auto median = radii_.begin() + std::ssize(radii_) / 2;
        std::nth_element(radii_.begin(), median, radii_.end());
        const float usual = 1.5F * *median;
        float largest = 1;
        spots_.clear();
        for (const int index : indices_) {
            const Member& one = member(index);
            if (one.radius > usual) continue;
            largest = std::max(largest, one.radius);
            spots_.push_back({one.middle, index});
        }
        const float side = 2 * largest + std::min(longestStep_ / crowdApproach, largest);
        grid_.fill(spots_, nearest(side) + 1);
        for (const CrowdGrid::Spot& spot : grid_.spots()) {
            Seeker seeker{spot.index, marginOf(member(spot.index).radius)};
            for (const std::span<const CrowdGrid::Spot> run : {grid_.beside(spot), grid_.below(spot)}) {
                for (const CrowdGrid::Spot& other : run) {
                    const Vec2 away = toVec2(other.at - spot.at);
                    if (dot(away, away) < side * side && !meet(state, seeker, other.index)) break;
                }
            }
        }
        for (const int index : indices_) {
            const Member& giant = member(index);
            if (giant.radius <= usual) continue;
            Seeker seeker{index, marginOf(giant.radius)};
            const int reach = nearest(giant.radius + seeker.margin);
            const auto look = [&](int other) {
                if (other > index || member(other).radius <= usual) meet(state, seeker, other);
            };
            state.boxes.forEach(Box{-reach, -reach, reach, reach}.moved(giant.middle), look, Among::Crowd);
        }
    }

    /// Returns false once the seeker has neighbours enough.
    bool meet(State& state, Seeker& seeker, int found) {
        const int index = std::min(seeker.index, found);
        const int other = std::max(seeker.index, found);
        Member& a = member(index);
        Member& b = member(other);
        const float radii = a.radius + b.radius;
        const Vec2 away = toVec2(b.middle - a.middle);
        const float square = dot(away, away);
        if (square >= (radii + seeker.margin) * (radii + seeker.margin) || (a.layers & b.mask) == 0 ||
            (b.layers & a.mask) == 0)
            return true;
        seeker.met += std::min(a.radius, b.radius);
        if (seeker.met > mostNeighbours * member(seeker.index).radius) return false;

        const float distance = std::sqrt(square);
        const Vec2 normal = away.x != 0 && away.y != 0 ? away / distance : skewed(away, index, other);
        pairs_.push_back(
            {index, other, normal, std::max(distance - radii * crowdCore, 0.0F) * crowdApproach});
        if (distance >= radii) return true;

        const Vec2 apart = normal * ((radii - distance) * crowdStiffness);
        const float mine = a.pushable == b.pushable ? b.mass / (a.mass + b.mass) : (a.pushable ? 1 : 0);
        a.drift -= apart * mine;
        b.drift += apart * (1 - mine);
        state.contacts.push_back({{static_cast<std::uint32_t>(index), a.generation},
                                  {static_cast<std::uint32_t>(other), b.generation},
                                  -normal,
                                  std::max(dot(a.velocity - b.velocity, normal), 0.0F)});
        state.earlierContacts.push_back(-1);
        return true;
    }

    /// Walls meet a member's box, which would catch on a corner that its circle slides around. Worse, two
    /// that caught on the posts of a door would hold each other there for ever, so no other member hinders
    /// this.
    Vec2 aroundCorners(const State& state, int index, Vec2 move) {
        const Touching touched = state[index].touched;
        const Box& box = state.boxes[index];
        const Member& one = member(index);
        for (const auto& [way, pressed] : {std::pair{Way::Left, touched.left},
                                           {Way::Right, touched.right},
                                           {Way::Up, touched.above},
                                           {Way::Down, touched.below}}) {
            const float blocked = dot(one.wish, toVec2(along(way, 1)));
            if (!pressed || blocked <= 0) continue;
            // How far it would have to go to either side, to clear all that is in its way.
            int back = 0;
            int on = 0;
            state.forEachObstacle(index, box.moved(along(way, 1)), [&](int, const Solid& solid, Vec2i) {
                if (solid.gap(box, way) != 0) return;
                back =
                    std::max(back, horizontal(way) ? box.bottom - solid.box.top : box.right - solid.box.left);
                on = std::max(on, horizontal(way) ? solid.box.bottom - box.top : solid.box.right - box.left);
            });
            const auto needed = static_cast<float>(std::min(back, on));
            const Vec2 side = (horizontal(way) ? Vec2{0, 1} : Vec2{1, 0}) * (on < back ? 1 : -1);
            if (needed > 0 && needed <= one.radius && dot(one.wish, side) >= 0)
                move += side * std::max(std::min(needed, blocked) - dot(move, side), 0.0F);
        }
        return move;
    }

    /// Members in one line would never get past each other, and those in one place would never part.
    static Vec2 skewed(Vec2 away, int a, int b) {
        const Vec2 any = direction(radians(static_cast<float>((a % 1009 * 31 + b) % 1009)));
        return normalized(normalized(away) + any / 16);
    }

    /// How firmly another holds a member back: a heavy one shoves its way through light ones.
    static float holdOf(const Member& one, const Member& other) {
        return other.mass >= one.mass || !other.pushable ? 1 : other.mass / one.mass;
    }

    static void slidePast(Member& one, const Member& other, Vec2 toward, float room) {
        one.step -= toward * (std::max(dot(one.step, toward) - room, 0.0F) * holdOf(one, other));
    }

    // Sliding past one may lead into another.
    static void brakeFor(Member& one, const Member& other, Vec2 toward, float room) {
        const float into = dot(one.step, toward);
        if (into > room + 1) one.pace = std::min(one.pace, 1 - holdOf(one, other) * (1 - (room + 1) / into));
    }

    /// By the index of the body.
    std::vector<Member> members_;
    std::vector<int> indices_;
    std::vector<Pair> pairs_;
    std::vector<float> radii_;
    std::vector<CrowdGrid::Spot> spots_;
    CrowdGrid grid_;
    float longestStep_ = 0;
};

} // namespace

void keepCrowdApart(State& state) {
    if (!state.crowd.contents) state.crowd.contents = std::make_unique<Crowd>();
    static_cast<Crowd&>(*state.crowd.contents).solve(state);
}

} // namespace skiff::detail::physics
