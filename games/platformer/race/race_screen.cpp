#include "platformer/race/race_screen.hpp"

#include "kit/session.hpp"
#include "platformer/scenes/level_picker.hpp"
#include "platformer/scenes/progress.hpp"

#include <skiff/net/net.hpp>

#include <algorithm>

namespace platformer {

using namespace skiff;

namespace {

constexpr int ticksToRaceResults = 70;
constexpr Color rivalTint = rgb(0xffd27a);

} // namespace

void RaceScreen::preload(Loader& load) {
    PlayScreen::preload(load);
    preloadLevel(load, levelIndex_);
}

std::vector<Parameter> RaceScreen::address() const {
    return {{"game", "platformer"}, {"level", concat(levelIndex_ + 1)}, {"room", room_}};
}

void RaceScreen::create() {
    const std::string path = mapPath(campaign[levelIndex_]);
    Result<Level> level = readLevel(assets().tileMap(path), path);
    if (!level) return toast(level.error().message, "warning");
    level_ = *std::move(level);
    if (room_.empty()) room_ = use<Net>().newRoom();
    match_.emplace(*this, Race(*level_), SessionOptions{.room = room_});
    match_->happened.on(*this, [this](const Race::Happening& happening) {
        if (happening.racer == ownSeat() && inFront()) view_->play(happening.event);
    });
    // So that a reload comes back to the race.
    system().setParameters(address());
    session().linked = true;

    background().setVisible(false);
    countdown_ =
        add.to(hud()).text({}, "", {.size = 96, .bold = true, .stroke = kit::night, .strokeWidth = 6});
    add.drawing({}, [this](const Painter& painter) { paintPointer(painter); }).setDepth(10);
    beginView();
}

void RaceScreen::beginView() {
    viewed_ = {match_->confirmed().round(), ownSeat()};
    view_.emplace(*this, assets().tileMap(mapPath(campaign[levelIndex_])), match_->rules().racer(ownSeat()));
    view_->tintRival(rivalTint.withAlpha(0.8F));
    ticksOver_ = 0;
    againAsked_ = false;
    rebuild();
}

std::string_view RaceScreen::noticeKey() const {
    if (!match_) return {};
    switch (match_->status()) {
    case SessionStatus::Connecting:
        return match_->problem().empty() ? "platformer.race.connecting" : "platformer.race.noRelay";
    case SessionStatus::Gathering:
        return match_->metOtherBuild() ? "platformer.race.otherBuild" : "platformer.race.invite";
    case SessionStatus::CatchingUp: return "platformer.race.connecting";
    case SessionStatus::Waiting: return "platformer.race.waiting";
    case SessionStatus::Refused:
        return match_->metOtherBuild() ? "platformer.race.otherBuild" : "platformer.race.badLink";
    case SessionStatus::Desynced: return "platformer.race.desync";
    case SessionStatus::Playing: break;
    }
    if (!match_->seat()) return "platformer.race.watching";
    return againAsked_ ? "platformer.race.waiting" : "";
}

void RaceScreen::build() {
    const Panel top = topBar();
    top.spacer();
    clock_ = Readout(*this, top, icon("clock"), "kit.time", 114);
    if (match_ && match_->seat()) controls_.build(*this, false);
    shownNotice_ = noticeKey();
    if (shownNotice_.empty()) return;
    const float width = std::min(safeArea().width - 24, 380.0F);
    const Panel notice =
        ui().column({.filled = true, .padding = 14, .gap = 10, .size = {width, 0}, .anchor = {0.5F, 0.08F}});
    notice.label(tr(shownNotice_), {.align = Align::Center});
    system().announce(tr(shownNotice_));
    if (match_->status() != SessionStatus::Gathering) return;
    button(
        notice, "link", "platformer.race.copy", [this] { copy(system().link(address())); }, Look::Primary)
        .focus();
}

void RaceScreen::arrange(const Rect& /*area*/) {
    const Rect stage = controls_.stage(*this);
    countdown_.teleport(stage.size() * Vec2{0.5F, 0.36F});
    if (!view_) return;
    view_->frame(stage);
    view_->show(match_->rules().racer(ownSeat()), std::nullopt, 0);
}

void RaceScreen::update() {
    if (!match_) return;
    Buttons buttons = match_->seat() ? controls_.read(*this) : Buttons();
    buttons.retry = std::exchange(retryAsked_, false) || buttons.retry;
    match_->update(Race::inputOf(buttons, againAsked_));
    if (viewed_ != std::pair(match_->confirmed().round(), ownSeat())) return beginView();
    if (noticeKey() != shownNotice_) rebuild();

    const Race& race = match_->rules();
    const Simulation& own = race.racer(ownSeat());
    const bool begun = match_->tick() > 0;
    if (!race.over() && match_->status() == SessionStatus::Playing) view_->kickDust(own);
    view_->show(own, begun ? std::optional(footprintOf(race.racer(1 - ownSeat()))) : std::nullopt, 1);
    clock_.set(clockText(own.tick() - own.tick() % 6, 1));
    showCountdown(begun ? race.countdown() : 0);
    if (match_->confirmed().over() && ++ticksOver_ == ticksToRaceResults && match_->seat()) announceWinner();
}

void RaceScreen::showCountdown(int ticks) {
    const std::string figure = ticks > 0 ? concat((ticks + ticksPerSecond - 1) / ticksPerSecond) : "";
    if (figure == countdown_.text()) return;
    countdown_.setText(figure);
    sound(ticks > 0 ? "switch" : "checkpoint");
}

void RaceScreen::announceWinner() {
    const Race& race = match_->confirmed();
    const std::size_t own = ownSeat();
    const bool won = race.racer(own).finished();
    const bool lost = race.racer(1 - own).finished();
    showResults({.heading = tr(won && lost ? "platformer.race.draw"
                               : won       ? "platformer.race.won"
                                           : "platformer.race.lost"),
                 .won = won,
                 .figures = {{tr("kit.time"), clockText(race.racer(own).tick())},
                             {tr("platformer.race.you"), concat(race.wins(own))},
                             {tr("platformer.race.friend"), concat(race.wins(1 - own))}},
                 .buttons = {{"restart", tr("kit.playAgain"), [this] { againAsked_ = true; }},
                             {"grid", tr("kit.levels"), [this] { go<LevelPicker>(levelIndex_); }}},
                 .closable = false});
}

/// At the edge of the view, towards a rival who is out of it.
void RaceScreen::paintPointer(const Painter& painter) const {
    const Vec2 rival = match_->rules().racer(1 - ownSeat()).feet() - Vec2{0, 16};
    if (painter.view().contains(rival)) return;
    const Rect room = painter.view().grown(-14);
    const Vec2 at{std::max(room.x, std::min(rival.x, room.right())),
                  std::max(room.y, std::min(rival.y, room.bottom()))};
    const Vec2 way = normalized(rival - at) * 9;
    const Vec2 side{-way.y, way.x};
    painter.polygon(std::array{at + way, at - way * 0.6F + side * 0.8F, at - way * 0.6F - side * 0.8F},
                    {.fill = rivalTint, .stroke = kit::night, .strokeWidth = 1.5F});
}

void RaceScreen::hash(Hasher& hasher) const {
    if (match_) match_->hash(hasher);
}

} // namespace platformer
