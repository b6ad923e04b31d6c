#include "minesweeper/scenes/play.hpp"
#include "minesweeper/scenes/review.hpp"
#include "minesweeper/scenes/sharing.hpp"
#include "minesweeper/scenes/sheets.hpp"
#include "minesweeper/scenes/wording.hpp"

#include <algorithm>

namespace mines {
namespace {

using skiff::concat;
using skiff::Look;
using skiff::Panel;

/// A board this large can take longer than three digits of seconds.
constexpr int longGameCells = 1000;

int clockDigits(Shape shape) {
    return shape.cells() > longGameCells ? 4 : 3;
}

} // namespace

void Play::build() {
    const Shape shape = match_.game.shape();
    // On the narrowest screens there is room for the button of the boards only among the tools.
    const bool roomy = size().x >= 360;
    // A counter squeezes what does not fit its digits.
    const int mostDigits = size().x >= 430 ? 5 : 3;
    const Panel top = topBar();
    top.spacer();
    flagCounter_ = counter(top, "mines.flagsLeft",
                           std::clamp(static_cast<int>(concat(shape.mines).size()), 3, mostDigits));
    addFace(top);
    clock_ = counter(top, "kit.time", std::min(clockDigits(shape), mostDigits));
    top.spacer();
    const Panel tools = toolBar(4);
    addTools(tools);
    iconButton(roomy ? top : tools, "grid", "mines.boards", [this] { chooseBoard(); });
    table_->build();
    refreshCaption();
    refreshWidgets();
}

void Play::arrange(const Rect& area) {
    table_->arrange(area);
}

void Play::addFace(Panel bar) {
    const std::array faces{assets().frame(atlasKey, "face-calm"), assets().frame(atlasKey, "face-won"),
                           assets().frame(atlasKey, "face-lost"), assets().frame(atlasKey, "face-tense")};
    const Panel button = bar.card(tr("kit.newGame"), [this] { startOver(); }, {.size = {48, 48}});
    button.setTag("kit.newGame");
    const auto paint = [this, faces](const Painter& painter, const Rect& area) {
        const bool tense = match_.game.status() == Status::Playing && table_->marks().pressed;
        painter.image(tense ? faces.back() : faces[static_cast<std::size_t>(match_.game.status())], area);
    };
    button.picture({}, paint, {.size = {36, 36}});
}

void Play::addTools(Panel bar) {
    modeButton_ = iconButton(bar, "dig", "mines.digMode", [this] { toggleFlagMode(); });
    modeButton_.setText(tr(flagMode_ ? "mines.flagMode" : "mines.digMode"));
    modeButton_.setIcon(icon(flagMode_ ? "flag" : "dig"));
    resultsButton_ = iconButton(bar, "chart", "mines.results", [this] { showOutcome(); });
    hintButton_ = iconButton(bar, "hint", "mines.hint", [this] { askHint(); });
    oddsButton_ = iconButton(bar, "percent", "mines.odds", [this] { toggleOdds(); });
    undoButton_ = iconButton(bar, "undo", "mines.undo", [this] { undo(); });
}

void Play::refreshCaption() {
    std::string text = nameOf(*this, match_.preset);
    if (match_.assisted || match_.noGuess)
        text += concat(" · ", tr(match_.assisted ? "mines.withHelp" : "mines.noGuess"));
    table_->setCaption(text);
}

void Play::refreshWidgets() const {
    const Minefield& game = match_.game;
    const bool playing = game.status() == Status::Playing;
    flagCounter_.set(game.status() == Status::Won ? 0 : game.flagsLeft());
    clock_.set(std::min(match_.ticks / skiff::ticksPerSecond, clockDigits(game.shape()) == 3 ? 999 : 9999));
    modeButton_.setVisible(playing);
    modeButton_.setLook(flagMode_ ? Look::Primary : Look::Normal);
    resultsButton_.setVisible(!playing);
    hintButton_.setEnabled(playing);
    hintButton_.setLook(playing && table_->marks().hint ? Look::Primary : Look::Normal);
    oddsButton_.setEnabled(playing);
    oddsButton_.setLook(playing && table_->oddsShown() ? Look::Primary : Look::Normal);
    undoButton_.setEnabled(!game.moves().empty());
}

void Play::readKeys() {
    const skiff::Input& keys = input();
    for (const skiff::Press& press : keys.presses()) {
        if (keys.command() && press.character == U'z') undo();
    }
    if (keys.command()) return;
    if (keys.pressed("mines.hint")) askHint();
    if (keys.pressed("mines.odds")) toggleOdds();
    if (keys.repeated("mines.undo")) undo();
    if (keys.pressed("mines.newGame")) startOver();
    if (keys.pressed("mines.boards")) chooseBoard();
}

void Play::addPauseItems(kit::Screen& sheet, Panel items) {
    const auto then = [this, &sheet](void (Play::*action)()) {
        return [this, &sheet, action] {
            sheet.close();
            after(*this, skiff::ticks(1), [this, action] { (this->*action)(); });
        };
    };
    const Panel pair = sheet.squat() ? items : items.row({.columns = 2});
    sheet.button(pair, "grid", "mines.boards", then(&Play::chooseBoard));
    sheet.button(pair, "trophy", "kit.records", [&sheet] { showRecordsSheet(sheet); });
    if (match_.game.laid()) sheet.button(items, "share", "kit.share", then(&Play::share));
    if (match_.preset == Preset::Daily || match_.preset == Preset::Shared) return;
    const auto setNoGuess = [this](bool on) {
        progress_.setNoGuess(match_.preset, on);
        if (!match_.game.laid() && !dealer_) match_.noGuess = on;
        refreshCaption();
    };
    items.toggle(tr("mines.noGuess"), progress_.noGuess(match_.preset), setNoGuess).setTag("mines.noGuess");
}

void Play::chooseBoard() {
    storeClock();
    showBoardsSheet(*this, match_.preset, [this](Match match) {
        if (match.preset != match_.preset || !match.inHand() || !match_.inHand()) offer(std::move(match));
    });
}

void Play::share() {
    if (!match_.game.laid()) return;
    // The file shows every mine, and the link lets a second tab test guesses.
    skiff::Function<void()> onShared;
    if (match_.underWay() && !match_.assisted) onShared = [this] { markAssisted(); };
    showShareSheet(*this, match_.board(), onShared);
}

void Play::offerOrdinaryBoard() {
    showSheet("mines.tooDense", [this](kit::Screen& sheet, Panel body, Panel footer) {
        body.label(sheet.tr("mines.tooDenseNote"));
        const auto accept = [this, &sheet] {
            sheet.close();
            match_.noGuess = false;
            make({Move::Dig, match_.start});
        };
        sheet.button(footer, "play", "mines.ordinary", accept, Look::Primary);
        sheet.button(footer, "", "kit.cancel", [&sheet] { sheet.close(); });
    });
}

void Play::announce(Vec2i cell, std::span<const Change> changes) const {
    const Minefield& game = match_.game;
    if (game.status() != Status::Playing)
        return system().announce(tr(game.status() == Status::Won ? "mines.won" : "mines.lost"));
    const bool one = changes.size() == 1 && changes[0].cell == cell;
    system().announce(one ? describeContents(*this, game, {}, cell)
                          : tr("mines.opened", {{"count", static_cast<int>(changes.size())}}));
}

void Play::showOutcome() {
    outcomeTimer_.cancel();
    if (match_.game.status() == Status::Playing) return;
    kit::Results results = match_.game.status() == Status::Won ? winResults() : lossResults();
    results.extras.push_back({"trophy", "kit.records", showRecordsSheet});
    results.buttons.push_back({"restart", tr("kit.playAgain"), [this] { startOver(); }});
    if (!results.won) results.buttons.push_back({"undo", tr("mines.undo"), [this] { undo(); }});
    results.buttons.push_back({"steps", tr("mines.review"), [this] { go<Review>(match_); }});

    showResults(std::move(results));
}

kit::Results Play::winResults() {
    const Score score = scoreOf(match_);
    const std::string streak = concat(tr("mines.streak"), ": ", progress_.record(match_.preset).streak);
    return {.heading = tr("mines.won"),
            .note =
                match_.assisted ? tr("mines.assisted") : concat(nameOf(*this, match_.preset), " · ", streak),
            .figures = {{tr("kit.time"), clockText(score.seconds), bestTime_},
                        {tr("mines.threeBv"), concat(score.threeBv)},
                        {tr("mines.speed"), skiff::fixed(score.threeBvPerSecond, 2)},
                        {tr("mines.efficiency"), concat(skiff::fixed(100 * score.efficiency, 0), '%')}},
            .extras = {{"share", "kit.share",
                        [this](kit::Screen& sheet) { showShareSheet(sheet, match_.board(), {}); }}}};
}

kit::Results Play::lossResults() {
    const Minefield& game = match_.game;
    const int cleared = 100 * game.cellsOpen() / (game.cellsOpen() + game.cellsLeft());
    return {.heading = tr("mines.lost"),
            .won = false,
            .note = verdict_,
            .figures = {{tr("kit.time"), clockText(skiff::ticks(match_.ticks).count())},
                        {tr("mines.cleared"), concat(cleared, '%')}}};
}

} // namespace mines
