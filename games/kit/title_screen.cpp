#include "kit/title_screen.hpp"

#include "kit/sea.hpp"
#include "kit/session.hpp"

#include <algorithm>

namespace kit {

using namespace skiff;

namespace {

constexpr Vec2 artSize{360, 240};

} // namespace

void TitleScreen::preloadArt(Screen& screen, Loader& load, bool followsLink) {
    const Session& session = screen.shared<Session>();
    const GameInfo& game = *session.game;
    if (followsLink && game.preloadLink != nullptr && game.preloadLink(screen.system(), load)) return;
    if (game.titleArt == nullptr && session.preloadCards != nullptr) session.preloadCards(load);
}

void TitleScreen::preload(Loader& load) {
    Screen::preload(load);
    preloadArt(*this, load, followLink_);
}

void TitleScreen::create() {
    const GameInfo& game = *session().game;
    linked_ = followLink_ && game.openLink != nullptr && game.openLink(*this);
    session().linked = linked_;
    if (!followLink_) system().setParameters({{"game", std::string(game.id)}});
    addSea(*this);
    onTap([this](const PointerEvent&) { play(); });
}

void TitleScreen::build() {
    builtFor_ = size();
    if (linked_) return;
    const Panel bar = topBar();
    bar.spacer();
    if (const auto showRecords = session().game->showRecords)
        iconButton(bar, "trophy", "kit.records", [this, showRecords] { showRecords(*this); });
    iconButton(bar, "help", "kit.help", [this] { showHelp(); });
    iconButton(bar, "settings", "kit.settings", [this] { showSettings(); });

    const Vec2 room = safeArea().size() - Vec2{32, 80};
    const bool beside = landscape() && (squat() || room.x > 900);
    if (beside) {
        const float words = std::min(360.0F, room.x * 0.46F);
        const float gap = squat() ? 24 : 56;
        const Panel page = ui().row({.gap = gap, .anchor = {0.5F, 0.36F}});
        addArt(page, {std::min(540.0F, room.x - words - gap), room.y - 16});
        addWords(page.column({.size = {words, 0}}));
    } else {
        const Panel page = ui().column({.gap = room.y < 500 ? 12.0F : 32.0F,
                                        .size = {std::min(480.0F, room.x), 0},
                                        .anchor = {0.5F, 0.36F}});
        addArt(page, {std::min(480.0F, room.x), std::max(96.0F, room.y - (room.y < 500 ? 220.0F : 280.0F))});
        addWords(page.column());
    }
}

void TitleScreen::addArt(Panel in, Vec2 room) {
    const GameInfo& game = *session().game;
    const float scale = std::min(room.x / artSize.x, room.y / artSize.y);
    if (game.titleArt != nullptr) {
        const Group art = add.to(in.picture({}, {}, {.size = artSize * scale})).group(artSize * scale / 2);
        art.setScale(scale);
        game.titleArt(*this, art);
    } else if (game.card != nullptr) {
        const auto paint = [this, &game](const Painter& painter, const Rect& area) {
            painter.rectangle(area.grown(-12).moved({0, 20}),
                              {.fill = game.accent.withAlpha(0.3F), .cornerRadius = 32, .softness = 48});
            game.card(painter, assets(), area, sceneryTime(*this, painter));
        };
        in.picture({}, paint, {.size = {room.x, std::min(room.y, room.x * 0.8F)}});
    }
}

void TitleScreen::addWords(Panel in) {
    const std::string key = concat("game.", session().game->id);
    const bool small = size().y < 560;
    in.label(tr(key), {.look = Look::Heading, .align = Align::Center, .textSize = small ? 32.0F : 44.0F});
    in.label(tr(concat(key, ".about")),
             {.align = Align::Center, .textSize = small ? 15.0F : 18.0F, .color = theme().muted});
    in.picture({}, {}, {.size = {1, small ? 1.0F : 16.0F}});
    const auto continues = session().game->continues;
    const Widget start = in.button(
        tr(continues != nullptr && continues(*this) ? "kit.continue" : "kit.play"), [this] { play(); },
        {.look = Look::Primary, .icon = icon("play"), .size = {232, small ? 52.0F : 60.0F}, .textSize = 21});
    start.setTag("kit.play");
    start.focus();
    in.picture({}, {}, {.size = {1, 1}});
    in.label(tr("kit.start"), {.look = Look::Quiet, .align = Align::Center, .textSize = 14});
}

void TitleScreen::arrange(const Rect& /*area*/) {
    if (size() != builtFor_) rebuild();
}

void TitleScreen::update() {
    if (input().pressed(Pad::Start)) play();
}

void TitleScreen::play() {
    const GameInfo& game = *session().game;
    if (!linked_ && game.play != nullptr) game.play(*this);
}

void TitleScreen::back() {
    if (session().home) go(session().home);
}

} // namespace kit
