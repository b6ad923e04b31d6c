#include "menu.hpp"

#include "cards/canvas.hpp"
#include "kit/sea.hpp"
#include "kit/session.hpp"
#include "kit/title_screen.hpp"

#include <algorithm>

namespace arcade {

using namespace skiff;

namespace {

constexpr float cardPadding = 6;

/// How the cards share a screen.
struct Plan {
    int columns;
    float margin;
    float width;
    float cardWidth;
    float artHeight;
    bool withAbout;
    bool large;
};

Plan planFor(Vec2 room) {
    Plan plan{};
    plan.large = room.x >= 700 && room.y >= 600;
    plan.columns = room.x > room.y * 1.2F ? 4 : 2;
    plan.margin = plan.large ? 24 : (std::min(room.x, room.y) < 360 ? 10 : 14);
    plan.width = std::min(room.x, plan.columns == 4 ? 1160.0F : 720.0F);
    const auto columns = static_cast<float>(plan.columns);
    const float rows = 4 / columns;
    plan.cardWidth = (plan.width - plan.margin) / columns - plan.margin;
    const float header = plan.large ? 88 : 48;
    const float cardHeight = (room.y - header - 2 * plan.margin) / rows - plan.margin;
    plan.withAbout = cardHeight >= 250 && plan.cardWidth >= 150;
    const float words = plan.withAbout ? (plan.large ? 116 : 106) : 54;
    plan.artHeight = std::clamp(cardHeight - words, 72.0F, std::max(72.0F, plan.cardWidth * 1.15F));
    return plan;
}

} // namespace

void Menu::preloadCards(Loader& load) {
    load.atlas(cardArt, "arcade/cards.json");
}

void Menu::preload(Loader& load) {
    last_ = std::exchange(shared<kit::Session>().game, nullptr);
    Screen::preload(load);
    preloadCards(load);
    use<Translations>().load(catalogues);
}

void Menu::create() {
    kit::addSea(*this, assets().frame(cardArt, "boat"));
    const std::string asked = system().parameter("game");
    if (asked.empty()) return;
    system().setParameters({});
    if (shared<GameList>().find(asked) == nullptr)
        toast(tr("arcade.unknownGame", {{"name", asked.substr(0, 40)}}));
}

void Menu::build() {
    const bool entering = std::exchange(builtFor_, size()) == Vec2{} && !reducedMotion();
    const Plan plan = planFor(safeArea().size());
    const Panel page = ui().column(
        {.padding = plan.margin, .gap = plan.margin, .size = {plan.width, 0}, .anchor = {0.5F, 0.28F}});
    addHeader(page, plan.large);

    const Panel grid = page.row({.gap = plan.margin, .columns = plan.columns});
    std::vector<Node> cards;
    for (const kit::GameInfo& game : shared<GameList>().games) {
        const Panel card = addCard(grid, game, plan.artHeight, plan.withAbout, plan.cardWidth);
        if (cards.empty() || &game == last_) card.focus();
        if (entering) card.setAlpha(0);
        cards.push_back(card);
    }
    if (entering) tween(cards).alpha(1).over(280ms).stagger(60ms);
}

void Menu::addHeader(Panel page, bool large) {
    const Panel header = page.row({.gap = large ? 16.0F : 10.0F, .size = {0, large ? 88.0F : 48.0F}});
    const auto logo = [frame = assets().frame(cardArt, "logo")](const Painter& painter, const Rect& area) {
        painter.image(frame, area);
    };
    header.picture({}, logo, {.size = large ? Vec2{64, 64} : Vec2{44, 44}});
    const Panel words = header.column({.gap = 0, .grow = true});
    words.label(tr("arcade.name"), {.look = Look::Heading, .textSize = large ? 34.0F : 23.0F});
    if (large) words.label(tr("arcade.about"), {.look = Look::Quiet, .textSize = 17});
    iconButton(header, "settings", "kit.settings", [this] { showSettings(); });
}

Panel Menu::addCard(Panel grid, const kit::GameInfo& game, float artHeight, bool withAbout, float width) {
    const std::string key = concat("game.", game.id);
    const auto open = [this, &game] {
        // From here on, and not only once the game has loaded, Back leads to the menu.
        system().setParameters({{"game", std::string(game.id)}});
        go(kit::open<kit::TitleScreen>(game));
    };
    const Panel card = grid.card(tr(key), open, {.padding = cardPadding, .gap = 0, .align = {0.5F, 0}});
    card.setTag(game.id);
    const auto paint = [this, &game](const Painter& painter, const Rect& area) {
        game.card(painter, assets(), area, kit::sceneryTime(*this, painter));
    };
    card.picture({}, paint, {.size = {0, artHeight}});

    const bool wide = width >= 220;
    const Panel words = card.column({.padding = wide ? 12.0F : 8.0F, .gap = 2});
    const Align align = withAbout ? Align::Start : Align::Center;
    words.label(
        tr(key),
        {.look = Look::Primary, .align = align, .textSize = wide ? 23.0F : (width < 160 ? 16.0F : 19.0F)});
    if (withAbout)
        words.label(tr(concat(key, ".about")), {.look = Look::Quiet, .textSize = wide ? 15.0F : 13.0F});
    return card;
}

void Menu::arrange(const Rect& /*area*/) {
    if (size() != builtFor_) rebuild();
}

} // namespace arcade
