#include "sokoban/scenes/editor.hpp"

#include "sokoban/rules/files/lurd.hpp"
#include "sokoban/scenes/heading.hpp"
#include "sokoban/scenes/library/exchange.hpp"
#include "sokoban/scenes/narration.hpp"
#include "sokoban/scenes/play.hpp"
#include "sokoban/scenes/watch.hpp"

#include <skiff/core/strings.hpp>
#include <skiff/platform/system.hpp>

namespace sokoban {
namespace {

using skiff::Look;
using skiff::Panel;

/// In the order of `Tool`.
constexpr std::string_view toolSymbols = "# $.@";
constexpr std::array toolFrames = {"tool/wall", "tool/floor", "crate", "goal", "keeper/down-stand"};

const char* keyOf(Draft::Fault fault) {
    switch (fault) {
    case Draft::Fault::NoPlayer: return "sokoban.draft.noPlayer";
    case Draft::Fault::Open: return "sokoban.draft.open";
    case Draft::Fault::NoBoxes: return "sokoban.draft.noCrates";
    case Draft::Fault::Unequal: return "sokoban.draft.unequal";
    case Draft::Fault::Outside: return "sokoban.draft.outside";
    case Draft::Fault::Solved: return "sokoban.draft.solved";
    default: return "sokoban.draft.valid";
    }
}

} // namespace

void Editor::build() {
    const Panel top = topBar();
    if (size().x >= 380) {
        addHeading(*this, top, tr("sokoban.editor"),
                   skiff::concat(plan_.size().x - 2, " × ", plan_.size().y - 2));
    } else {
        top.spacer();
    }
    undo_ = iconButton(top, "undo", "kit.undo", [this] { undo(); });
    redo_ = iconButton(top, "redo", "kit.redo", [this] { redo(); });
    iconButton(top, "more", "sokoban.thisLevel", [this] { showLevelSheet(); });
    try_ = iconButton(top, "play", "kit.play", [this] { tryOut(false); });
    try_.setLook(Look::Primary);
    buildPalette();
    banner_.build();
    const auto describe = [this](Vec2i square) {
        return describeAt(*this, describeSymbol(*this, draft().squares().valueOr(square, ' ')), square);
    };
    mirror_ = ui().board(tr("sokoban.board"), {.size = plan_.size(),
                                               .describe = describe,
                                               .onActivate = [this](Vec2i square) { dab(square); },
                                               .onFocus = [this](Vec2i square) { moveCursor(square); }});
    mirror_.setCursor(cursor_);
    if (!solver_) showStatus();
}

void Editor::buildPalette() {
    const Panel tools = toolBar(toolCount);
    for (std::size_t i = 0; i < toolCount; ++i) {
        const auto tool = static_cast<Tool>(i);
        const skiff::Frame frame = assets().frame(atlas, toolFrames[i]);
        const Panel card = tools.card(describeSymbol(*this, toolSymbols[i]), [this, tool] { setTool(tool); },
                                      {.padding = 4});
        const auto paint = [this, tool, frame](const skiff::Painter& painter, const Rect& area) {
            if (tool == tool_) {
                painter.rectangle(area.grown(3), {.fill = theme().accent.withAlpha(0.3F),
                                                  .stroke = theme().accent,
                                                  .strokeWidth = 3,
                                                  .cornerRadius = 13});
            }
            painter.image(frame, Rect::around(area.center(), frame.size() * (34 / frame.size().x)));
        };
        card.picture("", paint, {.size = {40, 37}});
        card.setTag(toolFrames[i]);
    }
}

void Editor::setTool(Tool tool) {
    tool_ = tool;
    system().announce(describeSymbol(*this, toolSymbols[static_cast<std::size_t>(tool)]));
}

void Editor::showStatus() {
    const Draft::Check check = draft().check();
    const auto puzzle = bench_->puzzle();
    undo_.setEnabled(draft().canUndo());
    redo_.setEnabled(draft().canRedo());
    try_.setEnabled(puzzle.has_value());
    const std::string text = tr(keyOf(check.fault), {{"crates", check.boxes}, {"goals", check.goals}});
    if (!puzzle || check.fault != Draft::Fault::None) return banner_.show({"info", text});
    const std::string_view moves = puzzle->shortestSolution();
    if (moves.empty()) return banner_.show({"check", text, "hint", "sokoban.solve", [this] { solve(); }});
    banner_.show({"check",
                  tr("sokoban.draft.solvable",
                     {{"moves", static_cast<int>(moves.size())}, {"pushes", countPushes(moves)}}),
                  "eye", "sokoban.watch", [this] { tryOut(true); }});
}

void Editor::solve() {
    const auto level = draft().level();
    if (!level) return;
    solver_.emplace(*level);
    banner_.showThinking([this] {
        solver_.reset();
        showStatus();
    });
}

void Editor::think() {
    const Solver::Status status = solver_->advance();
    if (!solver_->finished()) return banner_.showProgress(solver_->progress());
    if (status == Solver::Status::Solved) {
        bench_->solution = solver_->solution();
        sound("goal");
        return afterChange();
    }
    solver_.reset();
    banner_.show(
        {"warning", tr(status == Solver::Status::Unsolvable ? "sokoban.unsolvable" : "sokoban.tooHard")});
}

void Editor::tryOut(bool watch) {
    const auto puzzle = bench_->puzzle();
    if (!puzzle) return;
    const Place place{Library(*this).adopt(Library::trial, {.puzzles = {*puzzle}})};
    if (!watch) return go<Play>(place);
    go<Watch>(place, std::string(puzzle->shortestSolution()), skiff::makeScene<Editor>());
}

void Editor::showLevelSheet() {
    showSheet("sokoban.thisLevel", [this](kit::Screen& sheet, Panel body, Panel) {
        const auto field = [&](const char* key, std::string& text) {
            body.textField(tr(key), {.text = text},
                           [this, &text](std::string_view entry) {
                               text = entry;
                               if (&text == &bench_->author) bench_->ownName = entry;
                               bench_->unkept = true;
                               bench_->save(saves());
                           })
                .setTag(key);
        };
        field("sokoban.title", bench_->title);
        field("sokoban.author", bench_->author);
        const bool valid = bench_->puzzle().has_value();
        const auto item = [&](const char* picture, const char* key, void (*action)(Editor&, const Puzzle&)) {
            sheet
                .button(body, picture, key,
                        [this, &sheet, action] {
                            sheet.close();
                            if (const auto puzzle = bench_->puzzle()) action(*this, *puzzle);
                        })
                .setEnabled(valid);
        };
        item("plus", "sokoban.keep", [](Editor& editor, const Puzzle& puzzle) {
            Bookmark::write(editor.saves(), Library(editor).keepIn(Library::drawn, puzzle));
            editor.bench_->unkept = false;
            editor.bench_->save(editor.saves());
            editor.toast(editor.tr("sokoban.kept"), "check");
        });
        item("link", "sokoban.copyLink",
             [](Editor& editor, const Puzzle& puzzle) { copyLink(editor, puzzle); });
        item("export", "sokoban.exportSok", [](Editor& editor, const Puzzle& puzzle) {
            exportCollection(editor, {.title = puzzle.title, .puzzles = {puzzle}});
        });
        sheet.button(body, "trash", "sokoban.newLevel", [this, &sheet] {
            sheet.close();
            replaceDraft(std::nullopt);
        });
    });
}

} // namespace sokoban
