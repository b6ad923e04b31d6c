#include "bubbles/scenes/lobby.hpp"

#include "bubbles/scenes/play.hpp"

#include <algorithm>

namespace bubbles {

using namespace skiff;

namespace {

/// For each `Mode`, three bubbles in a square of 100 around zero.
constexpr std::array<std::array<Bubble, 3>, 3> emblems{{
    {{{Kind::Plain, {-9, 7}, 28, 1}, {Kind::Plain, {26, -22}, 14, 2}, {Kind::Plain, {31, 24}, 8, 3}}},
    {{{Kind::Bomb, {-13, 11}, 27, 1}, {Kind::Heart, {23, -21}, 18, 2}, {Kind::Pearl, {29, 25}, 12, 3}}},
    {{{Kind::Giant, {-3, 3}, 33, 1}, {Kind::Plain, {32, -31}, 9, 2}, {Kind::Plain, {-35, -31}, 6, 3}}},
}};

} // namespace

void Lobby::create() {
    background().setVisible(false);
    sea_ = Sea(*this);
    art_ = BubbleArt(assets());
    for (int tick = 0; tick < 600; ++tick) drift_.step();
    add.drawing({}, [this](const Painter& painter) {
        sea_.paintBehind(painter);
        for (Bubble bubble : drift_.bubbles()) {
            if (!reducedMotion()) bubble.position -= bubble.motion * (1 - painter.progress());
            art_.paint(painter, bubble, sceneryTime(*this, painter));
        }
        sea_.paintInFront(painter);
    });
    if (round_ >= 0) showScores(*this, mode_, round_);
}

void Lobby::build() {
    builtFor_ = size();
    const Panel bar = topBar();
    bar.spacer();
    button(bar, "trophy", "bubbles.scores", [this] { showScores(*this, mode_); });

    const float width = std::min(landscape() ? 790.0F : 420.0F, safeArea().width - 32);
    const Panel cards = ui().row({.gap = size().y < 560 ? 10.0F : 16.0F,
                                  .columns = landscape() ? 3 : 1,
                                  .size = {width, 0},
                                  .anchor = {0.5F, 0.46F}});
    for (const Mode mode : modes) addCard(cards, mode);
}

void Lobby::addCard(Panel in, Mode mode) {
    const std::string key = concat("bubbles.mode.", nameOf(mode));
    const bool small = size().y < 560;
    const Panel card = in.card(tr(key), [this, mode] { go<Play>(mode); }, {.padding = 8, .align = {0.5F, 0}});
    card.setTag(key);
    if (mode == mode_) card.focus();

    const Panel parts = landscape() ? card.column({.gap = 4}) : card.row({.gap = 6});
    const float side = small ? 92 : 116;
    const auto paint = [this, mode](const Painter& painter, const Rect& area) {
        paintEmblem(painter, area, mode);
    };
    parts.picture({}, paint, {.size = landscape() ? Vec2{0, small ? 112.0F : 176.0F} : Vec2{side, side}});

    const Panel words = parts.column({.padding = small ? 4.0F : 8.0F, .gap = 2, .grow = !landscape()});
    words.label(tr(key), {.look = Look::Primary, .textSize = small ? 19.0F : 23.0F});
    words.label(tr(concat(key, ".about")), {.look = Look::Quiet, .textSize = small ? 13.0F : 15.0F});
    if (const int best = readScores(saves(), mode).best()) {
        const WidgetStyle style{.look = Look::Primary,
                                .icon = icon("crown"),
                                .textSize = 15,
                                .color = dark() ? kit::gold : rgb(0x8f5a00)};
        words.label(concat(best), style).setName(tr("kit.best"));
    }
}

void Lobby::paintEmblem(const Painter& painter, const Rect& area, Mode mode) const {
    constexpr std::array tops{rgb(0x1197d2), rgb(0x7457e0), rgb(0x14ad9b)};
    const auto index = static_cast<std::size_t>(mode);
    painter.rectangle(area, {.fill = tops[index], .fillBottom = rgb(0x003366), .cornerRadius = 10});
    const float scale = std::min(area.width, area.height) / 100;
    const float seconds = sceneryTime(*this, painter);
    for (Bubble bubble : emblems[index]) {
        bubble.position.y += 2 * sin(radians(seconds * 1.5F + bubble.speed * 2));
        bubble.position = area.center() + bubble.position * scale;
        bubble.radius *= scale;
        art_.paint(painter, bubble, seconds);
    }
}

void Lobby::arrange(const Rect& area) {
    sea_.fit(area);
    if (size() != builtFor_) rebuild();
}

void Lobby::update() {
    if (!reducedMotion()) drift_.step();
}

} // namespace bubbles
