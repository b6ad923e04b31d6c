#include "bubbles/rules/round.hpp"

#include <algorithm>

namespace bubbles {

using namespace skiff;

namespace {

constexpr float slowPace = 0.4F;
constexpr float rippleReach = 13;
constexpr float bombRadius = 150;
constexpr int topScore = 999'999'999;

bool isGone(const Bubble& bubble) {
    return bubble.gone;
}

/// Whether any of it is in the field. Nothing can be popped before that.
bool inSight(const Bubble& bubble) {
    return !bubble.gone && bubble.position.y - bubble.radius < field.height;
}

bool pops(const Circle& reach, const Bubble& bubble) {
    return inSight(bubble) && bubble.kind != Kind::Urchin && overlap(reach, bubble.circle());
}

int worthOf(const Bubble& bubble) {
    if (bubble.kind == Kind::Pearl) return 100;
    if (bubble.kind == Kind::Shell) return 30;
    return bubble.radius < 15 ? 20 : 10;
}

void move(Bubble& bubble, float pace) {
    const Vec2 before = bubble.position;
    const Angle turned = bubble.phase + degrees(2.4F * pace);
    bubble.position.x += bubble.sway * (sin(turned) - sin(bubble.phase));
    bubble.position += (bubble.kick - Vec2{0, bubble.speed}) * pace;
    bubble.position.x = std::clamp(bubble.position.x, bubble.radius, field.width - bubble.radius);
    bubble.phase = turned;
    bubble.kick = length(bubble.kick) > 0.01F ? bubble.kick * (1 - 0.09F * pace) : Vec2{};
    bubble.motion = bubble.position - before;
    if (bubble.sheltered > 0) --bubble.sheltered;
}

} // namespace

int Tally::accuracy() const {
    return taps == 0 ? 0 : static_cast<int>(std::min<std::int64_t>(100, std::int64_t{hits} * 100 / taps));
}

int Round::multiplier() const {
    return std::min(1 + combo_ / comboStep, topMultiplier);
}

bool Round::wouldHit(Vec2 position) const {
    return std::ranges::any_of(bubbles_,
                               [&](const Bubble& each) { return pops({position, tapRadius()}, each); });
}

Events Round::step() {
    Events events;
    const float pace = frost_ > 0 || grace_ > 0 ? slowPace : 1;
    if (frost_ > 0) --frost_;
    if (grace_ > 0) --grace_;
    rise(pace, events);
    if (!over_) {
        spread(events);
        const int waveBefore = wave();
        tide_.step(pace, bubbles_);
        if (wave() != waveBefore) events.add({Event::Wave});
    }
    bubbles_.removeIf(isGone);
    return events;
}

Events Round::tap(Vec2 position) {
    Events events;
    if (over_) return events;
    const Circle finger{position, tapRadius()};
    chainOf(++tally_.taps) = 0;
    events.add({Event::Tap, finger});
    if (!wouldHit(position)) {
        miss(finger, events);
    } else {
        const int multiplierBefore = multiplier();
        if (mode_ == Mode::Arcade) ++combo_;
        if (multiplier() > multiplierBefore) events.add({Event::Combo, finger});
        // The pieces of a giant join the end of the list, and this tap must not reach them.
        for (std::size_t i = 0, count = bubbles_.size(); i < count; ++i) {
            if (pops(finger, bubbles_[i])) hit(bubbles_[i], tally_.taps, events);
        }
    }
    bubbles_.removeIf(isGone);
    return events;
}

void Round::rise(float pace, Events& events) {
    for (Bubble& bubble : bubbles_) {
        move(bubble, pace);
        bubble.gone = bubble.position.y + bubble.radius < 0;
        if (bubble.gone && mustPop(bubble.kind) && !over_) escape(bubble, events);
    }
}

void Round::spread(Events& events) {
    for (std::size_t i = 0, count = ripples_.size(); i < count; ++i) {
        Ripple& ripple = ripples_[i];
        if (++ripple.age > Ripple::spreadTicks) continue;
        const float grown = static_cast<float>(ripple.age) / Ripple::spreadTicks;
        const Circle reach{ripple.center, lerp(ripple.from, ripple.to, grown * grown)};
        for (std::size_t k = 0; k < bubbles_.size(); ++k) {
            if (bubbles_[k].sheltered == 0 && pops(reach, bubbles_[k])) hit(bubbles_[k], ripple.tap, events);
        }
    }
    ripples_.removeIf([](const Ripple& ripple) { return ripple.age >= Ripple::lifeTicks; });
}

void Round::hit(Bubble& bubble, int tap, Events& events) {
    if (bubble.kind == Kind::Shell && !bubble.cracked) {
        bubble.cracked = true;
        bubble.sheltered = 2 * Ripple::spreadTicks;
        bubble.kick = {0, 2.5F};
        return events.add({Event::Crack, bubble.circle(), bubble.kind});
    }
    bubble.gone = true;
    const int chain = ++chainOf(tap);
    const int points = mode_ == Mode::Arcade ? (worthOf(bubble) + 10 * (chain - 1)) * multiplier() : 1;
    ++tally_.hits;
    tally_.score = std::min(tally_.score + points, topScore);
    tally_.longestChain = std::max(tally_.longestChain, chain);
    events.add({Event::Pop, bubble.circle(), bubble.kind, points, chain});
    if (mode_ != Mode::Classic) release(bubble, tap);
}

/// Lets out what was in a bubble.
void Round::release(const Bubble& popped, int tap) {
    const float reach = popped.kind == Kind::Bomb ? bombRadius : popped.radius + rippleReach;
    ripples_.add({.center = popped.position, .from = popped.radius, .to = reach, .tap = tap});
    if (popped.kind == Kind::Frost) frost_ = frostTicks;
    if (popped.kind == Kind::Heart) lives_ = std::min(lives_ + 1, mostLives);
    if (popped.kind != Kind::Giant) return;
    for (const Angle angle : {-10_deg, 90_deg, 190_deg}) {
        bubbles_.add({.position = popped.position + direction(angle) * 14,
                      .radius = 17,
                      .speed = popped.speed,
                      .sway = popped.sway,
                      .phase = popped.phase,
                      .kick = direction(angle) * 0.9F + Vec2{0, 3},
                      .sheltered = 3 * Ripple::spreadTicks});
    }
}

void Round::escape(const Bubble& bubble, Events& events) {
    ++tally_.escaped;
    events.add({Event::Escape, bubble.circle(), bubble.kind});
    if (mode_ == Mode::Classic && tally_.escaped == classicEscapes) end(events);
    if (mode_ == Mode::Arcade) loseLife(bubble, events);
}

/// Only the middle of the finger can touch an urchin, so that a near miss is no more than a miss.
void Round::miss(const Circle& finger, Events& events) {
    for (Bubble& bubble : bubbles_) {
        if (bubble.kind != Kind::Urchin || distance(bubble.position, finger.center) >= bubble.radius)
            continue;
        bubble.gone = true;
        events.add({Event::Pop, bubble.circle(), bubble.kind});
        return loseLife(bubble, events);
    }
    for (const Ripple& ripple : ripples_) {
        if (overlap(finger, Circle{ripple.center, ripple.to})) return;
    }
    combo_ = 0;
    events.add({Event::Miss, finger});
}

void Round::loseLife(const Bubble& cause, Events& events) {
    if (grace_ > 0) return;
    grace_ = graceTicks;
    combo_ = 0;
    events.add({Event::LifeLost, cause.circle(), cause.kind});
    if (--lives_ == 0) end(events);
}

void Round::end(Events& events) {
    over_ = true;
    events.add({Event::Over});
}

void Round::hash(Hasher& hasher) const {
    tide_.hash(hasher);
    hasher.add(tally_.score, tally_.hits, tally_.taps, tally_.escaped, lives_, combo_, frost_, grace_);
    hasher.add(mode_, over_);
    for (const Bubble& bubble : bubbles_)
        hasher.add(bubble.kind, bubble.position, bubble.radius, bubble.cracked);
    for (const Ripple& ripple : ripples_) hasher.add(ripple.center, ripple.age);
}

} // namespace bubbles
