#include "bubbles/scenes/splashes.hpp"

#include "bubbles/scenes/art.hpp"

#include <algorithm>

namespace bubbles {

using namespace skiff;

namespace {

constexpr int ringTicks = 20;
constexpr int labelTicks = 46;

/// The pitch of a step of the major pentatonic scale, which the music is in too.
float pentatonic(int step) {
    constexpr std::array ratios{1.0F, 1.1225F, 1.2599F, 1.4983F, 1.6818F, 2.0F, 2.2449F, 2.5198F, 2.9966F};
    return ratios[static_cast<std::size_t>(std::clamp(step, 0, 8))];
}

/// From 0 at birth to 1 at the end of `life`.
float aged(int age, int life, const Painter& painter) {
    return std::max(0.0F, static_cast<float>(age) - 1 + painter.progress()) / static_cast<float>(life);
}

} // namespace

Splashes::Splashes(kit::Screen& screen)
    : screen_(&screen), glow_(screen.assets().frame(atlas, "glow")),
      disc_(screen.assets().frame(atlas, "disc")), splash_(screen.assets().frame(atlas, "splash")) {
    drops_ = screen.add.emitter({}, {.frame = screen.assets().frame(atlas, "bubble/small"),
                                     .capacity = 320,
                                     .life = {350ms, 800ms},
                                     .speed = {15, 80},
                                     .gravity = {0, -150},
                                     .drag = 0.9F,
                                     .scale = {0.12F, 0.34F},
                                     .endScale = 0.6F});
    sparks_ = screen.add.emitter({}, {.frame = screen.assets().frame(atlas, "spark"),
                                      .capacity = 160,
                                      .life = {400ms, 850ms},
                                      .speed = {60, 230},
                                      .drag = 0.96F,
                                      .rotation = {0_deg, 90_deg},
                                      .spin = {-200_deg, 200_deg},
                                      .scale = {0.35F, 0.9F},
                                      .endScale = 0.3F});
}

void Splashes::show(const Event& event, const Round& round) {
    const Circle surface{{event.circle.center.x, 8}, 10};
    const bool zen = round.mode() == Mode::Zen;
    switch (event.type) {
    case Event::Tap:
        if (round.mode() == Mode::Classic) traces_.addTap(event.circle.center);
        break;
    case Event::Miss:
        addRing({event.circle.center, 4}, 14, colors::white.withAlpha(0.5F));
        play("miss", event);
        break;
    case Event::Pop: showPop(event, round); break;
    case Event::Crack:
        burst(sparks_, 7, event.circle, colorOf(event.kind));
        play("crack", event);
        break;
    case Event::Escape:
        burst(drops_, 8, surface, colors::white);
        if (zen) break;
        addRing(surface, 30, kit::coral);
        play("escape", event);
        break;
    case Event::LifeLost:
        addLabel(event.circle.center, "-", 1, 32, kit::coral);
        shake(7);
        screen_->system().vibrate(60ms);
        if (!round.over()) screen_->sound("life-lost");
        break;
    case Event::Combo:
        addLabel(event.circle.center - Vec2{0, 32}, "×", round.multiplier(), 32, kit::gold);
        burst(sparks_, 14, event.circle, kit::gold);
        play("combo", event, pentatonic(round.multiplier() - 2) * 0.75F);
        break;
    case Event::Wave: screen_->sound("combo"); break;
    case Event::Over: screen_->sound("over"); break;
    }
}

void Splashes::showPop(const Event& event, const Round& round) {
    const Color color = colorOf(event.kind);
    const bool bomb = event.kind == Kind::Bomb;
    traces_.addPop(event.circle.center, screen_->effectsRandom());
    addRing(event.circle, bomb ? 130 : 14, color);
    if (round.mode() != Mode::Classic)
        burst(drops_, 4 + static_cast<int>(event.circle.radius / 3), event.circle, color);
    if (!mustPop(event.kind)) burst(sparks_, bomb ? 30 : 14, event.circle, color);
    if (bomb) shake(5);
    if (round.mode() == Mode::Arcade && event.points > 0) {
        const bool rich = event.kind == Kind::Pearl;
        addLabel(event.circle.center, "+", event.points, rich ? 20 : 16, rich ? kit::gold : colors::white);
    }
    playPop(event, round);
}

void Splashes::playPop(const Event& event, const Round& round) {
    if (event.kind == Kind::Bomb) return play("pop-big", event, 0.75F, 1.3F);
    if (event.kind == Kind::Giant || event.kind == Kind::Urchin) return play("pop-big", event);
    if (!mustPop(event.kind)) play("special", event, event.kind == Kind::Frost ? 0.75F : 1);
    if (std::exchange(popHeard_, true)) return;
    // Small bubbles sound higher, and a chain climbs the scale.
    const int bySize = static_cast<int>((26 - event.circle.radius) / 5);
    const int step = round.mode() == Mode::Classic ? bySize : std::min(bySize, 1) + event.chain - 1;
    play("pop", event, pentatonic(step));
}

void Splashes::play(std::string_view name, const Event& event, float pitch, float volume) const {
    screen_->sound(name,
                   {.volume = volume, .pitch = pitch, .pan = event.circle.center.x / field.width - 0.5F});
}

void Splashes::addRing(const Circle& from, float growth, Color color) {
    rings_.add({from.center, from.radius, from.radius + (screen_->reducedMotion() ? 0 : growth), color, 0});
}

// Sizes are few, since each has its digits painted anew.
void Splashes::addLabel(Vec2 position, std::string_view sign, int number, float size, Color color) {
    const Vec2 inside{std::clamp(position.x, 26.0F, field.width - 26), std::clamp(position.y, 58.0F, 450.0F)};
    if (sign == "+") {
        // The points of neighbouring pops gather into one sum, where they would otherwise cover each other.
        for (Label& label : labels_) {
            if (label.sign != sign || label.age > 12 || distance(label.position, inside) > 64) continue;
            label = {inside, sign, label.number + number, std::min(label.size + 4, 24.0F), kit::gold, 0};
            return;
        }
    }
    labels_.add({inside, sign, number, size, color, 0});
}

void Splashes::burst(Emitter emitter, int count, const Circle& rim, Color color) const {
    if (screen_->reducedMotion()) return;
    for (int i = 0; i < count; ++i) {
        const Angle angle = 360_deg * (static_cast<float>(i) / static_cast<float>(count));
        emitter.burst(1, rim.center + direction(angle) * (rim.radius * 0.85F), color);
    }
}

void Splashes::shake(float strength) const {
    screen_->camera().shake(strength, 320ms);
}

void Splashes::step() {
    popHeard_ = false;
    traces_.step();
    for (Ring& ring : rings_) ++ring.age;
    rings_.removeIf([](const Ring& ring) { return ring.age > ringTicks; });
    for (Label& label : labels_) ++label.age;
    labels_.removeIf([](const Label& label) { return label.age > labelTicks; });
}

void Splashes::paintInWater(const Painter& painter) const {
    for (const Ring& ring : rings_) {
        const float time = aged(ring.age, ringTicks, painter);
        const float radius = lerp(ring.from, ring.to, Ease(Ease::CubicOut)(time));
        const float opacity = (1 - time) * static_cast<float>(ring.color.a) / 255;
        painter.image(glow_, Rect::around(ring.center, Vec2{3, 3} * radius),
                      ring.color.withAlpha(0.7F * opacity * opacity));
        // The skin of a bubble goes at once and flies apart as drops; only a blast keeps its ring.
        const bool blast = ring.to > 70;
        const float skin = blast ? opacity : opacity - 2 * time;
        if (skin > 0) {
            painter.circle({ring.center, blast ? radius : lerp(ring.from, radius, 0.4F)},
                           {.fill = colors::transparent,
                            .stroke = ring.color.withAlpha(skin),
                            .strokeWidth = 0.5F + (2 + ring.to / 30) * skin});
        }
        if (blast) continue;
        paintTurned(painter, splash_, ring.center, Vec2{1, 1} * (2 * ring.from + 3.4F * (radius - ring.from)),
                    radians(ring.center.x), ring.color.withAlpha(1.8F * opacity - 0.4F));
    }
    if (screen_->reducedMotion()) return;
    for (const Particle& particle : traces_.particles) {
        const Vec2 center = particle.position - particle.velocity * (1 - painter.progress());
        painter.image(disc_, Rect::around(center, Vec2{2, 2} * Particle::radius),
                      colors::white.withAlpha(particle.opacity));
    }
}

void Splashes::paintOnTop(const Painter& painter) const {
    for (const Dot& dot : traces_.dots)
        painter.circle({dot.position, Dot::radius}, {.fill = rgb(0xff0000).withAlpha(dot.opacity())});
    for (const Label& label : labels_) {
        const float time = aged(label.age, labelTicks, painter);
        const float risen = screen_->reducedMotion() ? 0 : 26 * Ease(Ease::CubicOut)(time);
        const float opacity = 3 * (1 - time);
        painter.text(label.position - Vec2{0, risen}, concat(label.sign, label.number),
                     {.size = label.size,
                      .color = label.color.withAlpha(opacity),
                      .bold = true,
                      .stroke = rgb(0x04295a).withAlpha(opacity * 0.3F - 0.2F),
                      .strokeWidth = 1.5F});
    }
}

} // namespace bubbles
