#include "minesweeper/scenes/table.hpp"

#include "kit/board.hpp"
#include "minesweeper/scenes/wording.hpp"

namespace mines {
namespace {

using skiff::concat;

/// The coach admits that it is thinking only once the wait can be noticed.
constexpr int ticksBeforeThinking = 15;

} // namespace

Table::Table(kit::Screen& screen, const Minefield& game, const Controls::Handler& onIntent)
    : screen_(&screen), game_(&game), onIntent_(onIntent), viewport_(screen), view_(viewport_, marks_),
      controls_(screen, viewport_, marks_, onIntent), art_(screen.assets(), screen.dark()),
      caption_(screen.add.to(screen.hud()).text({}, {})), minimap_(screen, viewport_, game),
      card_(screen, viewport_) {
    screen.add.drawing({}, [this](const Painter& painter) { paint(painter); });
    kit::addVeil(screen, viewport_.view());
    caption_.setDepth(1);
    screen.add.to(screen.hud()).drawing({}, [this](const Painter& painter) {
        if (screen_->inFront())
            paintFinger(painter, marks_.finger, art_, frameTime(painter), screen_->reducedMotion());
    });
}

void Table::build() {
    art_ = Art(screen_->assets(), screen_->dark());
    viewport_.view().setKeys(kit::boardKeys(*screen_, "mines.zoomIn", "mines.zoomOut"));
    minimap_.refresh();
    buildLegend();
    frame(screen_->ui().freeArea());
    caption_.setStyle({.size = 15, .color = screen_->theme().muted, .bold = true});
    mirroredPlaces_ = viewport_.places();
    const auto asking = [this](Intent intent) {
        return [this, intent](Vec2i place) {
            marks_.cursor = viewport_.turned(place);
            if (onIntent_) onIntent_(intent, marks_.cursor);
        };
    };
    const auto describeCell = [this](Vec2i place) -> std::string {
        const Vec2i cell = viewport_.turned(place);
        // The mirror of an earlier board lives on until the screen is rebuilt.
        if (!game_->contains(cell)) return {};
        return concat(describeContents(*screen_, *game_, marks_, cell), ", ",
                      describePlace(*screen_, viewport_, cell));
    };
    const auto follow = [this](Vec2i place) { lookAt(viewport_.turned(place)); };
    mirror_ = screen_->ui().board(
        screen_->tr("mines.board"),
        {mirroredPlaces_, describeCell, asking(Intent::Primary), asking(Intent::Flag), follow});
}

void Table::arrange(const Rect& area) {
    card_.giveRoomBack();
    frame(area);
    viewport_.view().arrive();
    card_.build();
    makeWayForCard();
    viewport_.view().arrive();
    viewport_.reveal(marks_.cursor);
    keepClear();
    placeCaption();
    if (viewport_.places() != mirroredPlaces_) screen_->rebuild();
}

void Table::update() {
    controls_.update();
    makeWayForCard();
    minimap_.update();
    keepClear();
    placeCaption();
    if (odds_) advanceOdds();
    if (coach_) advanceCoach();
    // Following a glide would send every cell to the page again and again.
    mirror_.setArea(viewport_.restingPlace());
    mirror_.setCursor(viewport_.turned(marks_.cursor));
}

void Table::deal(bool flyIn) {
    const Vec2i size = game_->shape().size;
    marks_ = {.cursor = {size.x / 2, size.y / 2}};
    card_.giveRoomBack();
    frame(screen_->ui().freeArea());
    view_.reset(*game_, flyIn ? animationStart() : std::nullopt);
    catchUp({});
}

void Table::catchUp(Vec2i origin) {
    view_.show(*game_, origin, animationStart());
    minimap_.refresh();
    marks_.hint.reset();
    coach_.reset();
    say({});
    askForOdds();
    mirror_.refresh();
}

void Table::lookAt(Vec2i cell) {
    marks_.cursor = cell;
    viewport_.reveal(cell);
}

void Table::setOddsShown(bool shown) {
    oddsShown_ = shown;
    legend_.setVisible(shown || card_.keepsRoom());
    askForOdds();
    mirror_.refresh();
}

void Table::consult(Position position, bool safeOnly, skiff::Function<void(const Hint&)> onAnswer) {
    const auto begin = [&](Coach& coach) { return coach.advise(std::move(position), safeOnly); };
    coach_ = std::make_unique<BackgroundWork<Coach>>(begin, interactiveEffort);
    onAnswer_ = std::move(onAnswer);
    coachTicks_ = 0;
}

void Table::present(const Hint& hint) {
    const std::string text = explain(*screen_, *game_, hint);
    say(text);
    if (hint.reason == Reason::TooLarge) return screen_->system().announce(text);
    marks_.hint = hint;
    for (const Vec2i number : hint.numbers) viewport_.reveal(number);
    lookAt(hint.cell);
    screen_->system().announce(concat(describePlace(*screen_, viewport_, hint.cell), ". ", text));
}

void Table::say(std::string text) {
    card_.say(std::move(text));
    makeWayForCard();
}

void Table::paint(const Painter& painter) const {
    const bool covered = coverWhenPaused_ && !screen_->inFront();
    view_.paint(painter, art_, frameTime(painter), covered);
    if (!covered) paintMarks(painter, marks_, *game_, viewport_, art_, screen_->theme());
}

// Time stands still under an overlay, where cells would hang in mid-flight, so they are shown at rest.
skiff::Duration Table::frameTime(const Painter& painter) const {
    return screen_->inFront() ? painter.time() : screen_->time() + std::chrono::minutes(1);
}

std::optional<skiff::Duration> Table::animationStart() const {
    return screen_->reducedMotion() ? std::nullopt : std::optional(screen_->time());
}

void Table::frame(Rect area) {
    // A tool bar at one side is matched by a gap at the other, which keeps the board centred.
    const Rect screen = screen_->safeArea();
    const float side = screen.width - area.width;
    area.x = screen.x + side;
    area.width -= side;
    viewport_.frame(game_->shape().size, area, card_.roomLeftIn(area));
}

void Table::makeWayForCard() {
    card_.claimRoom();
    viewport_.frame(game_->shape().size, viewport_.area(), card_.roomLeftIn(viewport_.area()));
}

void Table::keepClear() const {
    Rect taken = intersection(viewport_.area(), viewport_.toScreen(viewport_.bounds()));
    if (const Rect card = card_.box(); !card.empty()) taken = enclosing(taken, card);
    screen_->ui().keepClear(taken);
}

void Table::buildLegend() {
    legend_ = screen_->ui().bar(skiff::Edge::Bottom, {.padding = 2, .gap = 4});
    legend_.setTag("mines.legend");
    legend_.setVisible(oddsShown_ || card_.keepsRoom());
    for (const auto& [percent, key] :
         {std::pair(25, "mines.legend.chance"), {0, "mines.legend.safe"}, {100, "mines.legend.mine"}}) {
        const skiff::Panel item = legend_.row({.padding = 2, .gap = 4});
        const auto paint = [this, percent](const Painter& painter, const Rect& area) {
            art_.paintCell(painter, Picture::Closed, area);
            art_.paintChance(painter, percent, false, area);
        };
        item.picture({}, paint, {.size = {24, 24}});
        item.label(screen_->tr(key), {.look = skiff::Look::Quiet, .textSize = 12});
    }
}

// Over the board if there is a gap, and else in the top bar, between its first button and its counters.
void Table::placeCaption() const {
    const Rect area = viewport_.area();
    const Rect bar = screen_->safeArea();
    const float top = viewport_.toScreen(viewport_.bounds()).y;
    const bool over = top - area.y >= 44;
    caption_.setVisible(over || caption_.size().x < bar.width / 2 - 210);
    caption_.teleport(over ? Vec2{area.center().x, top - 28}
                           : Vec2{bar.x + 72 + caption_.size().x / 2, (bar.y + area.y) / 2});
}

void Table::askForOdds() {
    odds_.reset();
    marks_.chances = {};
    if (!oddsShown_ || game_->status() != Status::Playing) return;
    const auto begin = [this](Analyst& analyst) {
        analyst.board().load(game_->position());
        return analyst.study();
    };
    odds_ = std::make_unique<BackgroundWork<Analyst>>(begin, interactiveEffort);
}

void Table::advanceOdds() {
    if (!odds_->advance()) return;
    const auto finished = std::move(odds_);
    if (!finished->succeeded()) return screen_->toast(screen_->tr("mines.why.tooLarge"), "warning");
    marks_.chances = skiff::Grid<std::uint8_t>(game_->shape().size);
    marks_.chances.forEachCell([&](Vec2i cell) {
        marks_.chances[cell] = static_cast<std::uint8_t>(toPercent(finished->worker().mineChance(cell)));
    });
    mirror_.refresh();
}

void Table::advanceCoach() {
    if (!coach_->advance()) {
        // Nobody asked for the verdict on a lost game.
        if (++coachTicks_ == ticksBeforeThinking && game_->status() == Status::Playing)
            say(screen_->tr("mines.thinking"));
        return;
    }
    const auto finished = std::move(coach_);
    say({});
    if (finished->succeeded()) std::exchange(onAnswer_, nullptr)(finished->worker().hint());
}

} // namespace mines
