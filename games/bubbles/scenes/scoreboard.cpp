#include "bubbles/scenes/scoreboard.hpp"

#include "bubbles/scenes/art.hpp"

#include <algorithm>

namespace bubbles {

using namespace skiff;

namespace {

void paintLives(const Painter& painter, const Rect& area, Frame heart, int lives, Color empty) {
    const int slots = std::max(lives, Round::firstLives);
    const float side = std::min(area.height, area.width / static_cast<float>(slots));
    for (int i = 0; i < slots; ++i) {
        const Vec2 center = area.center() + Vec2{side * (static_cast<float>(2 * i - slots) + 1) / 2, 0};
        if (i < lives) {
            painter.image(heart, Rect::around(center, {side, side}));
        } else {
            painter.circle({center, side / 7}, {.fill = empty});
        }
    }
}

/// A pip for each hit toward the next multiplier.
void paintPips(const Painter& painter, Vec2 plate, const Round& round, Color empty) {
    const int lit =
        round.multiplier() == Round::topMultiplier ? Round::comboStep : round.combo() % Round::comboStep;
    for (int i = 0; i < Round::comboStep; ++i) {
        const Vec2 center{plate.x / 2 + 10 * static_cast<float>(i - 2), plate.y - 5};
        painter.rectangle(Rect::around(center, {8, i < lit ? 4.0F : 2.0F}),
                          {.fill = i < lit ? rgb(0xf5b021) : empty, .cornerRadius = 2});
    }
}

} // namespace

Scoreboard::Scoreboard(kit::Screen& screen, Panel bar, const Round& round, int best)
    : screen_(&screen), round_(&round), best_(best) {
    const bool roomy = screen.landscape() && !screen.squat();
    const float share = screen.size().x < 360 ? 74 : (screen.size().x < 600 ? 88 : 112);
    plateSize_ = roomy ? Vec2{136, 64} : Vec2{screen.landscape() ? 104 : share, 50};
    const auto figure = [&](std::string_view key) { return addFigure(addPlate(bar, key), key); };
    if (round.mode() == Mode::Classic)
        figures_ = {figure("bubbles.hits"), figure("bubbles.escaped"), figure("bubbles.accuracy")};
    if (round.mode() == Mode::Zen) figures_ = {figure("bubbles.hits"), figure("kit.best")};
    if (round.mode() == Mode::Arcade) addArcadePlates(bar);
    update();
}

Panel Scoreboard::addPlate(Panel bar, std::string_view key) const {
    const Panel plate = bar.column({.gap = 0, .align = {0.5F, 0.3F}, .size = plateSize_});
    const auto paint = [screen = screen_, plate](const Painter& painter) {
        painter.rectangle(Rect::at({}, plate.size()), {.fill = screen->theme().surface,
                                                       .stroke = screen->theme().text.withAlpha(0.12F),
                                                       .strokeWidth = 1,
                                                       .cornerRadius = 14});
    };
    screen_->add.to(plate).drawing({}, paint).setDepth(-1);
    plate.label(screen_->tr(key),
                {.look = Look::Quiet, .align = Align::Center, .textSize = plateSize_.y > 50 ? 14.0F : 11.0F});
    return plate;
}

Widget Scoreboard::addFigure(Panel plate, std::string_view key) const {
    const float size = plateSize_.y > 50 ? 26 : (plateSize_.x < 80 ? 17 : 20);
    const Widget figure = plate.label("0", {.look = Look::Primary, .align = Align::Center, .textSize = size});
    figure.setName(screen_->tr(key));
    figure.setTag(key);
    return figure;
}

void Scoreboard::addArcadePlates(Panel bar) {
    figures_[0] = addFigure(addPlate(bar, "kit.score"), "kit.score");

    const Panel combo = addPlate(bar, "bubbles.combo");
    const Color empty = screen_->theme().muted.withAlpha(0.45F);
    figures_[1] = addFigure(combo, "bubbles.combo");
    screen_->add.to(combo).drawing({}, [round = round_, combo, empty](const Painter& painter) {
        paintPips(painter, combo.size(), *round, empty);
    });

    const auto lives = [round = round_, heart = screen_->assets().frame(atlas, "life"),
                        empty](const Painter& painter, const Rect& area) {
        paintLives(painter, area, heart, round->lives(), empty);
    };
    figures_[2] =
        addPlate(bar, "bubbles.lives")
            .picture("0", lives, {.size = {plateSize_.x * 0.84F, plateSize_.y > 50 ? 30.0F : 23.0F}});
    figures_[2].setName(screen_->tr("bubbles.lives"));
    figures_[2].setTag("bubbles.lives");
}

void Scoreboard::update() {
    if (round_ == nullptr) return;
    const Tally& tally = round_->tally();
    figures_[0].setText(concat(tally.score));
    if (round_->mode() == Mode::Classic) {
        figures_[1].setText(concat(tally.escaped, '/', Round::classicEscapes));
        figures_[2].setText(concat(tally.accuracy(), '%'));
    } else if (round_->mode() == Mode::Arcade) {
        figures_[1].setText(concat("×", round_->multiplier()));
        figures_[2].setText(concat(round_->lives()));
    } else {
        figures_[1].setText(concat(std::max(best_, tally.score)));
    }
}

} // namespace bubbles
