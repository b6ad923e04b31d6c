#include "platformer/scenes/things_view.hpp"

#include "kit/palette.hpp"

#include <algorithm>

namespace platformer {

using namespace skiff;

namespace {

constexpr float railSpacing = 12;
constexpr int mostRailDots = 80;
// Further than anything goes in a tick, so it was put back and must not glide.
constexpr float longestGlide = 40;

// Dots along the path of a platform or saw, so that the player can see where it will go.
void addRail(const Factory& add, const Thing& thing, Frame dot) {
    const bool round = thing.path == Thing::Path::Circle;
    const int dots =
        std::min(static_cast<int>(length(thing.travel) * (round ? 2.2F : 1) / railSpacing), mostRailDots);
    for (int index = 0; dots > 0 && index <= dots; ++index) {
        const float share = static_cast<float>(index) / static_cast<float>(dots);
        const Vec2 offset = round ? (direction(degrees(share * 360)) + Vec2{1, 0}) / 2 : Vec2{share, share};
        const Sprite mark = add.sprite(thing.box.center() + thing.travel * offset, dot);
        mark.setScale(!round && (index == 0 || index == dots) ? 1 : 0.45F);
        mark.setAlpha(0.5F);
    }
}

float wave(int clock, float degreesPerTick) {
    return sin(degrees(static_cast<float>(clock % 3600) * degreesPerTick));
}

} // namespace

ThingsView::ThingsView(const Stage& stage, const Level& level, Group behind, Group front)
    : assets_(stage.assets()), coin_(assets_, "coin/"), beetle_(assets_, "beetle/walk-"),
      bee_(assets_, "bee/"), flag_(assets_, "flag/"), switches_(assets_, "switch/") {
    for (const Thing& thing : level.things) {
        if (thing.kind == Thing::Platform || thing.kind == Thing::Saw)
            addRail(stage.add.to(behind), thing, frame("dot"));
    }
    for (const Thing& thing : level.things) {
        const bool sunk = thing.kind == Thing::Gate || thing.kind == Thing::Saw;
        parts_.push_back(make(stage.add.to(sunk ? behind : front), thing));
    }
}

ThingsView::Parts ThingsView::make(const Factory& add, const Thing& thing) const {
    Parts parts{add.group(thing.box.center())};
    const Factory in = add.to(parts.group);
    const Vec2 foot{0, thing.box.height / 2};
    const auto glow = [&](float scale, float alpha) {
        parts.extra = in.sprite({}, frame("glow"));
        parts.extra.setScale(scale);
        parts.extra.setTint(kit::gold.withAlpha(alpha));
    };
    switch (thing.kind) {
    case Thing::Start: break;
    case Thing::Goal:
        glow(3.4F, 0.8F);
        in.sprite(foot, frame("goal"));
        break;
    case Thing::Checkpoint:
        parts.extra = in.sprite(foot, flag_[0]);
        in.sprite(foot, frame("pole"));
        break;
    case Thing::Coin:
        glow(0.9F, 0.5F);
        parts.sprite = in.sprite({}, coin_[0]);
        break;
    case Thing::Gate: in.repeating({}, thing.box.size(), frame(concat("gate/", thing.channel))); break;
    case Thing::Platform:
        in.nineSlice({0, 5}, {thing.box.width, 22}, frame("platform"), {20, 0, 20, 0});
        break;
    case Thing::Crate: in.sprite({}, frame("crate")).setSize({31, 32}); break;
    case Thing::Sign: in.sprite(foot, frame("sign")); break;
    case Thing::Crumble: parts.sprite = in.sprite({}, frame("crumble")); break;
    case Thing::Saw: parts.sprite = in.sprite({}, frame("saw")); break;
    case Thing::Bee: parts.sprite = in.sprite({0, -3}, bee_[0]); break;
    case Thing::Spring: parts.sprite = in.sprite(foot, frame("spring")); break;
    case Thing::Switch: parts.sprite = in.sprite(foot, switches_[0]); break;
    case Thing::Beetle: parts.sprite = in.sprite(foot, beetle_[0]); break;
    }
    // What the hero can move or be hurt by is in front of what only stands there.
    if (thing.kind == Thing::Crate || thing.kind == Thing::Beetle || thing.kind == Thing::Bee)
        parts.group.setDepth(1);
    return parts;
}

void ThingsView::show(const Simulation& game, int clock) const {
    for (std::size_t index = 0; index < parts_.size(); ++index) {
        const ThingState& state = game.things()[index];
        const Parts& parts = parts_[index];
        if (length(state.box.center() - parts.group.position()) > longestGlide)
            parts.group.teleport(state.box.center());
        parts.group.setPosition(state.box.center());
        show(game.level().things[index], state, parts, clock + static_cast<int>(index) * 7);
    }
}

void ThingsView::show(const Thing& thing, const ThingState& state, const Parts& parts, int clock) const {
    const Sprite sprite = parts.sprite;
    // Ticks since it was squashed or fell.
    const auto gone = static_cast<float>(Simulation::regrowTicks - state.timer);
    switch (thing.kind) {
    case Thing::Goal: return parts.extra.setAlpha(0.8F + 0.2F * wave(clock, 3));
    case Thing::Checkpoint:
        parts.extra.setFrame(flag_[state.on ? clock / 7 : 0]);
        parts.extra.setTint(state.on ? colors::white : rgb(0x9aa0c8));
        return parts.extra.setPosition(
            {1, lerp(parts.extra.position().y, thing.box.height / 2 - (state.on ? 45.0F : 16.0F), 0.15F)});
    case Thing::Coin:
        parts.group.setVisible(!state.on);
        sprite.setFrame(coin_[clock / 7]);
        return sprite.setPosition({0, 2 * wave(clock, 4)});
    case Thing::Spring: return sprite.setFrame(frame(state.timer > 0 ? "spring-up" : "spring"));
    case Thing::Switch: return sprite.setFrame(switches_[thing.channel * 2 + (state.on ? 0 : 1)]);
    case Thing::Saw: return sprite.setRotation(degrees(static_cast<float>(clock) * 9));
    case Thing::Crumble:
        sprite.setAlpha(state.on ? 1 - gone / 20 : approach(sprite.alpha(), 1, 0.15F));
        return sprite.setPosition(state.on ? Vec2{0, gone < 24 ? 8 + gone * gone / 8 : 8}
                                           : Vec2{state.timer > 0 ? 1.5F * wave(clock, 100) : 0, 8});
    case Thing::Beetle:
        sprite.setFrame(state.on ? frame("beetle/flat") : beetle_[clock / 6]);
        sprite.setFlip(state.facing < 0);
        return sprite.setAlpha(state.on ? 3 - gone / 10 : 1);
    case Thing::Bee:
        sprite.setFrame(bee_[state.on ? 0 : clock / 3]);
        sprite.setFlip(state.facing < 0, state.on);
        sprite.setPosition({0, state.on && gone < 30 ? gone * gone / 10 : -3});
        return sprite.setAlpha(state.on ? 1 - gone / 26 : approach(sprite.alpha(), 1, 0.15F));
    default: return;
    }
}

} // namespace platformer
