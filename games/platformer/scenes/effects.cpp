#include "platformer/scenes/effects.hpp"

#include <algorithm>

namespace platformer {

using namespace skiff;

Effects::Effects(kit::Screen& screen, Group parent) : screen_(screen) {
    const Factory add = screen.add.to(screen.add.to(parent).group());
    add.parent().setDepth(3);
    dust_ = add.emitter({}, {.radius = 3.4F,
                             .capacity = 96,
                             .life = {250ms, 450ms},
                             .area = {10, 2},
                             .speed = {15, 70},
                             .direction = {180_deg, 360_deg},
                             .drag = 0.95F,
                             .scale = {0.6F, 1.2F},
                             .endScale = 0.3F,
                             .color = colors::white.withAlpha(0.8F)});
    sparks_ = add.emitter({}, {.frame = screen.assets().frame(atlas, "spark"),
                               .capacity = 160,
                               .life = {350ms, 650ms},
                               .area = {8, 8},
                               .speed = {60, 190},
                               .drag = 0.97F,
                               .spin = {-200_deg, 200_deg},
                               .scale = {0.7F, 1.3F},
                               .endScale = 0.1F,
                               .endColor = colors::white});
    bits_ = add.emitter({}, {.radius = 3,
                             .capacity = 160,
                             .life = {450ms, 800ms},
                             .area = {16, 10},
                             .speed = {90, 280},
                             .direction = {190_deg, 350_deg},
                             .gravity = {0, 800},
                             .scale = {0.6F, 1.4F},
                             .endScale = 0.2F,
                             .endColor = colors::white});
}

void Effects::burst(Emitter emitter, int count, Vec2 position, Color color) const {
    emitter.burst(screen_.reducedMotion() ? count / 3 : count, position, color);
}

void Effects::trail(const Footprint& print, int clock) const {
    const auto facing = static_cast<float>(print.facing);
    if (print.pose == Pose::Run && clock % 9 == 0) burst(dust_, 1, print.feet - Vec2{facing * 6, 1});
    if (print.pose == Pose::Wall && clock % 4 == 0) burst(dust_, 1, print.feet + Vec2{facing * 8, -12});
}

void Effects::play(const Event& event, HeroView& hero) {
    const Vec2 at = event.position;
    const auto shake = [&](float strength) { screen_.camera().shake(strength, 220ms); };
    switch (event.kind) {
    case Event::Jump:
    case Event::WallJump:
        screen_.sound(event.kind == Event::Jump ? "jump" : "walljump",
                      {.pitch = screen_.effectsRandom().real(0.95F, 1.05F)});
        hero.stretch(0.3F);
        return burst(dust_, 5, at);
    case Event::Land:
        if (event.strength < 0.2F) return;
        screen_.sound("land", {.volume = event.strength});
        hero.stretch(-0.36F * event.strength);
        return burst(dust_, static_cast<int>(8 * event.strength), at);
    case Event::Spring:
        screen_.sound("spring");
        hero.stretch(0.45F);
        return burst(sparks_, 6, at);
    case Event::Coin:
        coinRun_ = screen_.time() - lastCoin_ < 1s ? std::min(coinRun_ + 1, 5) : 0;
        lastCoin_ = screen_.time();
        screen_.sound("coin", {.pitch = power(2, static_cast<float>(coinRun_) / 6)});
        return burst(sparks_, 9, at, rgb(0xffe27a));
    case Event::Checkpoint:
        screen_.sound("checkpoint");
        return burst(sparks_, 16, at - Vec2{0, 46}, kit::mint);
    case Event::Crack: return burst(dust_, 4, at, rgb(0xf4d9ae));
    case Event::Crumble:
        screen_.sound("crumble", {.volume = 0.7F});
        return burst(bits_, 6, at, rgb(0xddb283));
    case Event::Switch:
        screen_.sound("switch", {.pitch = event.strength > 0 ? 1 : 0.8F});
        return burst(dust_, 4, at);
    case Event::Stomp:
        screen_.sound("stomp");
        hero.stretch(0.35F);
        shake(3);
        return burst(sparks_, 10, at);
    case Event::Die:
        screen_.sound("die");
        screen_.system().vibrate(40ms);
        shake(7);
        burst(sparks_, 9, at);
        return burst(bits_, 21, at, kit::rose);
    case Event::Respawn: hero.stretch(0.5F); return burst(sparks_, 9, at - Vec2{0, 14});
    case Event::Goal:
        screen_.sound("goal");
        for (const Color color : {kit::gold, kit::rose, kit::mint, kit::aqua})
            burst(bits_, 15, at - Vec2{0, 30}, color);
        return burst(sparks_, 24, at, kit::gold);
    }
}

} // namespace platformer
