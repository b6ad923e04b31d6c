#include "minesweeper/scenes/effects.hpp"

#include "kit/palette.hpp"
#include "kit/screen.hpp"

#include <skiff/nodes/effects.hpp>

namespace mines {

using namespace std::chrono_literals;
using namespace skiff::literals;

Effects::Effects(kit::Screen& screen, const Viewport& viewport) : screen_(&screen), viewport_(&viewport) {
    const skiff::Factory add = screen.add;
    const skiff::Frame chip = screen.assets().frame(atlasKey, "chip");
    const skiff::Frame spark = screen.assets().frame(atlasKey, "spark");
    chips_ = add.emitter({}, {.frame = chip,
                              .capacity = 256,
                              .life = {350ms, 600ms},
                              .area = {30, 30},
                              .speed = {120, 300},
                              .direction = {200_deg, 340_deg},
                              .gravity = {0, 1100},
                              .rotation = {0_deg, 180_deg},
                              .spin = {-500_deg, 500_deg},
                              .scale = {0.6F, 1.1F}});
    sparks_ = add.emitter({}, {.frame = spark,
                               .capacity = 256,
                               .life = {400ms, 800ms},
                               .area = {30, 30},
                               .speed = {60, 220},
                               .drag = 0.95F,
                               .scale = {0.7F, 1.5F},
                               .endScale = 0.2F});
    blast_ = add.emitter({}, {.frame = chip,
                              .capacity = 256,
                              .life = {600ms, 1200ms},
                              .speed = {150, 750},
                              .gravity = {0, 600},
                              .drag = 0.85F,
                              .rotation = {0_deg, 180_deg},
                              .spin = {-700_deg, 700_deg},
                              .scale = {0.9F, 2},
                              .endScale = 0.5F});
}

void Effects::answer(const Minefield& game, Vec2i cell, std::span<const Change> changes) const {
    if (game.status() == Status::Won) return celebrate();
    if (changes.empty()) return;
    for (const Change& change : changes) {
        if (game.pictureAt(change.cell) == Picture::Exploded) return explode(change.cell);
    }
    if (game.coverAt(cell) != Cover::Open) {
        const bool planted = game.coverAt(cell) == Cover::Flag;
        screen_->sound(planted ? "flag" : "unflag");
        if (planted) burst(sparks_, 6, viewport_->boxOf(cell).center(), kit::gold);
        return;
    }
    const bool chord = changes[0].cell != cell;
    const float pitch = 1 + 0.04F * static_cast<float>(game.layout().numberAt(changes[0].cell));
    screen_->sound(changes.size() > 8 ? "flood" : (chord ? "chord" : "open"), {.pitch = pitch});
    for (const Change& change : changes.first(std::min<std::size_t>(changes.size(), 8))) {
        burst(chips_, changes.size() == 1 ? 6 : 3, viewport_->boxOf(change.cell).center(), kit::indigo);
    }
}

void Effects::explode(Vec2i cell) const {
    screen_->sound("explode");
    screen_->system().vibrate(180ms);
    screen_->camera().shake(9, 450ms);
    for (const Color tint : {kit::coral, kit::gold, kit::amber})
        burst(blast_, 18, viewport_->boxOf(cell).center(), tint);
    if (screen_->reducedMotion()) return;
    const skiff::Effect wave = screen_->camera().addEffect(skiff::Shader{shockKey});
    wave.set("center", viewport_->toScreen(viewport_->boxOf(cell)).center());
    screen_->tween(screen_->world())
        .parameter(wave, "progress", 1)
        .over(600ms)
        .ease(skiff::Ease::QuadOut)
        .onComplete([wave] { wave.remove(); });
}

void Effects::celebrate() const {
    screen_->sound("win");
    const Rect seen = intersection(viewport_->area(), viewport_->toScreen(viewport_->bounds()));
    skiff::Random& random = screen_->effectsRandom();
    for (const Color tint : {kit::gold, kit::mint, kit::coral, kit::aqua, kit::gold, kit::indigo}) {
        const Vec2 share{random.real(0.15F, 0.85F), random.real(0.1F, 0.6F)};
        const Vec2 at = viewport_->fromScreen(seen.position() + seen.size() * share);
        burst(blast_, 20, at, tint);
        burst(sparks_, 8, at, kit::gold);
    }
}

void Effects::burst(skiff::Emitter emitter, int count, Vec2 at, Color tint) const {
    if (!screen_->reducedMotion()) emitter.burst(count, at, tint);
}

} // namespace mines
