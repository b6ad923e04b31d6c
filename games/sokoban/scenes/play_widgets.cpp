#include "sokoban/scenes/play.hpp"

#include "sokoban/rules/files/lurd.hpp"
#include "sokoban/scenes/editor.hpp"
#include "sokoban/scenes/heading.hpp"
#include "sokoban/scenes/library/exchange.hpp"
#include "sokoban/scenes/narration.hpp"
#include "sokoban/scenes/picker.hpp"

#include <skiff/core/strings.hpp>
#include <skiff/platform/system.hpp>

namespace sokoban {
namespace {

using skiff::concat;
using skiff::Look;
using skiff::Panel;

int lengthOf(std::string_view moves) {
    return static_cast<int>(moves.size());
}

} // namespace

void Play::build() {
    const Panel top = topBar();
    std::string detail = concat(place_.index + 1, '/', place_.pack->collection.puzzles.size());
    if (par() > 0) {
        detail =
            (size().x < 360 ? "" : detail + " · ") + tr("sokoban.par", {{"number", static_cast<int>(par())}});
    }
    addHeading(*this, top, titleOf(*this, place_), detail);
    moves_ = stat(top, "steps", "kit.moves");
    pushes_ = stat(top, "box", "sokoban.pushes");
    buildTools();
    banner_.build();
    buildMirror();
    refreshWidgets();
    if (stuck_ && !option("sokoban.warn")) {
        banner_.hide();
        warnIfStuck();
    }
}

void Play::buildTools() {
    const Panel tools = toolBar(5);
    undo_ = iconButton(tools, "undo", "kit.undo", [this] { undo(); });
    redo_ = iconButton(tools, "redo", "kit.redo", [this] { redo(); });
    iconButton(tools, "restart", "kit.restart", [this] { startOver(); });
    iconButton(tools, "hint", "kit.hint", [this] { askForHint(); });
    iconButton(tools, trial() ? "edit" : "grid", trial() ? "sokoban.editor" : "kit.levels",
               [this] { goToLevels(); });
    // Where there is no room for it, the pause screen has the same button.
    if (size().x >= 360 && size().y >= 480)
        iconButton(tools, "more", "sokoban.thisLevel", [this] { showLevelSheet(); });
    overview_ = iconButton(ui().row({.padding = 8, .anchor = {1, 0}}), "fit", "sokoban.overview", [this] {
        viewport_->toggleOverview();
        viewport_->follow(view_->keeperPosition());
    });
}

void Play::buildMirror() {
    const auto describe = [this](Vec2i square) {
        std::string what = describeSquare(*this, attempt_.level(), square);
        if (markers_->isChosen(square)) what = tr("sokoban.square.chosen", {{"what", what}});
        if (markers_->isDestination(square)) what = tr("sokoban.square.destination", {{"what", what}});
        return describeAt(*this, what, square);
    };
    mirror_ = ui().board(tr("sokoban.board"), {.size = attempt_.level().size(),
                                               .describe = describe,
                                               .onActivate = [this](Vec2i square) { choose(square); },
                                               .onFocus =
                                                   [this](Vec2i square) {
                                                       if (square != cursor_) look(square);
                                                   }});
}

void Play::refreshWidgets() {
    moves_.setText(concat(attempt_.moves().size()));
    pushes_.setText(concat(attempt_.pushes()));
    undo_.setEnabled(attempt_.canUndo());
    redo_.setEnabled(attempt_.canRedo());
    mirror_.refresh();
    mirror_.setCursor(cursor_);
}

void Play::addPauseItems(kit::Screen& sheet, Panel items) {
    sheet.button(items, "grid", trial() ? "sokoban.editor" : "kit.levels", [this] { goToLevels(); });
    sheet.button(items, "more", "sokoban.thisLevel", [this, &sheet] {
        sheet.close();
        after(*this, {}, [this] { showLevelSheet(); });
    });
}

void Play::showLevelSheet() {
    showSheet("sokoban.thisLevel", [this](kit::Screen& sheet, Panel body, Panel) {
        const Puzzle& puzzle = place_.puzzle();
        body.label(titleOf(*this, place_), {.look = Look::Primary});
        if (!puzzle.author.empty())
            body.label(tr("sokoban.by", {{"name", puzzle.author}}), {.look = Look::Quiet});
        if (const BestSolutions best = progress_->record(); best.solved()) {
            body.label(tr("sokoban.best", {{"moves", lengthOf(best.fewestMoves)},
                                           {"pushes", countPushes(best.fewestPushes)}}),
                       {.icon = icon("trophy")});
        }
        const auto item = [&](const char* picture, const char* key, skiff::Function<void()> action) {
            return sheet.button(body, picture, key, [&sheet, action = std::move(action)] {
                sheet.close();
                action();
            });
        };
        item("eye", "sokoban.watch", [this] { watchSolution(); }).focus();
        item("copy", "sokoban.copyMoves", [this] { copyMoves(*this); }).setEnabled(!attempt_.moves().empty());
        item("paste", "sokoban.pasteMoves", [this] { kit::Screen::paste(); });
        item("link", "sokoban.copyLink", [this] { copyLink(*this, place_.puzzle()); });
        item("export", "sokoban.exportSok", [this] {
            exportCollection(*this, {.title = titleOf(*this, place_), .puzzles = {place_.puzzle()}});
        });
        if (!trial()) item("edit", "sokoban.editCopy", [this] { go<Editor>(place_); });
    });
}

void Play::showWin() {
    const int moves = lengthOf(attempt_.moves());
    const bool fewerMoves = record_.solved() && moves < lengthOf(record_.fewestMoves);
    const bool fewerPushes = record_.solved() && attempt_.pushes() < countPushes(record_.fewestPushes);
    kit::Results results{.heading = tr("sokoban.solved"),
                         .stars = starsFor(attempt_.moves().size(), par()),
                         .figures = {{tr("kit.moves"), concat(moves), fewerMoves},
                                     {tr("sokoban.pushes"), concat(attempt_.pushes()), fewerPushes}}};
    if (par() > 0) results.figures.push_back({tr("sokoban.parLabel"), concat(par())});
    if (results.stars < 3)
        results.note = tr("sokoban.forThreeStars", {{"number", static_cast<int>(movesForThreeStars(par()))}});
    const bool more = Library(*this).after(place_).has_value();
    if (more) results.buttons.push_back({"next", tr("sokoban.nextLevel"), [this] { goOn(); }});
    results.buttons.push_back(
        {trial() ? "edit" : "grid", tr(trial() ? "sokoban.editor" : "kit.levels"), [this] { goToLevels(); }});
    results.buttons.push_back({"restart", tr("kit.playAgain"), [this] { startOver(); }});
    results.extras.push_back(
        {"copy", "sokoban.copySolution", [this](kit::Screen& sheet) { copyMoves(sheet); }});
    showResults(std::move(results));
}

void Play::copyMoves(kit::Screen& on) {
    if (!attempt_.moves().empty()) on.copy(std::string(attempt_.moves()));
}

void Play::goOn() {
    if (const auto next = Library(*this).after(place_)) return go<Play>(*next);
    goToLevels();
}

void Play::goToLevels() {
    if (trial()) return go<Editor>();
    go<Picker>();
}

} // namespace sokoban
