#pragma once

#include <skiff/core/math.hpp>
#include <skiff/net/rules.hpp>

#include <algorithm>
#include <array>
#include <vector>

namespace duel {

using namespace skiff;

/// Two pucks on a ring that shrinks. Whoever is rammed or shot off it three times has lost.
class Rules {
public:
    enum Button : std::uint8_t { Shoot, Ram };
    static constexpr float puckRadius = 18;
    static constexpr int pointsToWin = 3;

    struct Puck {
        Vec2 position, velocity;
        int shotIn = 0, ramIn = 0; // Ticks until it can again.
        int points = 0;
        bool out = false;
    };
    struct Bolt {
        Vec2 position, velocity;
        std::size_t by = 0;
    };
    /// It has no place, so that one which a rollback moves a little is still the same.
    struct Event {
        enum Kind : std::uint8_t { Shot, Rammed, Hit, Fell, Go } kind = Shot;
        std::size_t puck = 0;
        friend bool operator==(Event, Event) = default;
    };

    Rules() { startRound(); }

    void step(Inputs inputs) {
        events_.clear();
        if (++clock == 0) events_.push_back({Event::Go});
        if (clock < 0) return;
        for (std::size_t index = 0; index < 2; ++index) steer(index, inputs[index]);
        bump();
        std::erase_if(bolts, [this](Bolt& bolt) { return fly(bolt); });
        if (endsAt_ == 0 || clock < endsAt_) return;
        if (winner() >= 0 && !inputs[0].down(Ram) && !inputs[1].down(Ram)) return;
        if (winner() >= 0) pucks = {};
        startRound();
    }

    void hash(Hasher& hasher) const {
        hasher.add(clock, endsAt_);
        for (const Puck& puck : pucks)
            hasher.add(puck.position, puck.velocity, puck.shotIn, puck.ramIn, puck.points, puck.out);
        for (const Bolt& bolt : bolts) hasher.add(bolt.position, bolt.velocity, bolt.by);
    }

    const std::vector<Event>& events() const { return events_; }
    float ringRadius() const { return std::clamp(230 - static_cast<float>(clock) / 10, 50.0F, 185.0F); }
    int winner() const {
        return pucks[0].points == pointsToWin ? 0 : pucks[1].points == pointsToWin ? 1 : -1;
    }

    std::array<Puck, 2> pucks;
    std::vector<Bolt> bolts;
    int clock = 0; // Counts up to the start of a round, and on from there.

private:
    void startRound() {
        pucks = {Puck{{-100, 0}, {}, 0, 0, pucks[0].points}, Puck{{100, 0}, {}, 0, 0, pucks[1].points}};
        bolts.clear();
        clock = -75;
        endsAt_ = 0;
    }

    void steer(std::size_t index, PlayerInput input) {
        Puck& puck = pucks[index];
        const Vec2 stick = input.stick() / std::max(length(input.stick()), 1.0F);
        const Vec2 toRival = normalized(pucks[1 - index].position - puck.position);
        puck.shotIn = std::max(puck.shotIn - 1, 0);
        puck.ramIn = std::max(puck.ramIn - 1, 0);
        puck.velocity = puck.velocity * 0.95F + (puck.out ? Vec2{} : stick * 0.17F);
        puck.position += puck.velocity;
        if (endsAt_ != 0) return;
        if (input.down(Shoot) && puck.shotIn == 0) {
            puck.shotIn = 24;
            puck.velocity -= toRival * 0.8F;
            bolts.push_back({puck.position + toRival * puckRadius, toRival * 6, index});
            events_.push_back({Event::Shot, index});
        }
        if (input.down(Ram) && puck.ramIn == 0) {
            puck.ramIn = 80;
            puck.velocity += (stick == Vec2{} ? toRival : normalized(stick)) * 7.5F;
            events_.push_back({Event::Rammed, index});
        }
    }

    void bump() {
        const Vec2 apart = pucks[1].position - pucks[0].position;
        const Vec2 normal = normalized(apart);
        const float closing = dot(pucks[0].velocity - pucks[1].velocity, normal);
        if (endsAt_ != 0) return;
        if (length(apart) < 2 * puckRadius && closing > 0) {
            pucks[0].velocity -= normal * (closing + 0.7F);
            pucks[1].velocity += normal * (closing + 0.7F);
            events_.push_back({Event::Hit, length(pucks[0].velocity) > length(pucks[1].velocity) ? 0U : 1U});
        }
        for (std::size_t index = 0; index < 2; ++index) {
            pucks[index].out = length(pucks[index].position) > ringRadius();
            if (!pucks[index].out) continue;
            events_.push_back({Event::Fell, index});
            endsAt_ = clock + 70;
        }
        if (pucks[0].out != pucks[1].out) ++pucks[pucks[0].out ? 1 : 0].points;
    }

    /// True once it is spent.
    bool fly(Bolt& bolt) {
        Puck& target = pucks[1 - bolt.by];
        bolt.position += bolt.velocity;
        if (endsAt_ != 0 || distance(bolt.position, target.position) > puckRadius + 5)
            return length(bolt.position) > 260;
        target.velocity += bolt.velocity * 0.6F;
        events_.push_back({Event::Hit, 1 - bolt.by});
        return true;
    }

    int endsAt_ = 0;
    std::vector<Event> events_;
};

} // namespace duel
