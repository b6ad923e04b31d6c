#pragma once

#include "kit/play_screen.hpp"
#include "sokoban/rules/attempt.hpp"
#include "sokoban/rules/hinter.hpp"
#include "sokoban/scenes/banner.hpp"
#include "sokoban/scenes/board/board_view.hpp"
#include "sokoban/scenes/board/markers.hpp"
#include "sokoban/scenes/board/viewport.hpp"
#include "sokoban/scenes/commands.hpp"
#include "sokoban/scenes/library/progress.hpp"

#include <optional>

namespace sokoban {

/// The screen on which one level is played.
class Play final : public kit::PlayScreen {
public:
    explicit Play(Place place);

    const Place& place() const { return place_; }
    const Attempt& attempt() const { return attempt_; }
    /// The middle of a square, in screen units.
    Vec2 onScreen(Vec2i square) const { return camera().toScreen(centerOf(square)); }

private:
    // Moves, in play.cpp.
    void create() override;
    void arrange(const Rect& area) override;
    void update() override;
    void hash(skiff::Hasher& hasher) const override;
    void startOver() override;
    bool running() const override { return false; }
    void obey(Command command);
    void readGesture(const skiff::ViewGesture& gesture);
    void step(Direction direction);
    void choose(Vec2i square);
    void look(Vec2i square);
    void perform(std::string_view moves);
    void undo(std::size_t moves = 0);
    void redo();
    void paste(const std::string& text);
    void afterChange(bool boxesMoved);

    // Hints and warnings, in play_advice.cpp.
    void teach(bool firstVisit);
    void askForHint();
    void think();
    void cancelThinking();
    void showHint(const Hint& hint);
    void warnIfStuck();
    void seekPar();
    void watchSolution();
    void watch(const std::string& solution);

    // Widgets and sheets, in play_widgets.cpp.
    void build() override;
    void addPauseItems(kit::Screen& sheet, skiff::Panel items) override;
    void buildTools();
    void buildMirror();
    void refreshWidgets();
    void showLevelSheet();
    void showWin();
    void copyMoves(kit::Screen& on);
    void goOn();
    void goToLevels();
    bool trial() const { return place_.pack->id == Library::trial; }
    std::size_t par() const { return place_.puzzle().shortestSolution().size(); }

    Place place_;
    Attempt attempt_;
    Hinter hinter_;
    std::optional<Viewport> viewport_;
    Banner banner_{*this};
    SwipeReader swipes_;
    /// The steps that the swipe under way has made.
    std::size_t swiped_ = 0;
    /// Works out a par for a level that came with no solution, for `parTicks_` more ticks at most.
    std::optional<Solver> parSolver_;
    int parTicks_ = 10 * skiff::ticksPerSecond;
    std::optional<Progress> progress_;
    std::optional<BoardView> view_;
    std::optional<Markers> markers_;
    /// The record as it stood before the latest win.
    BestSolutions record_;
    Vec2i cursor_;
    /// Ticks from the end of the last animation to the results; 0 when none are due.
    int resultsIn_ = 0;
    bool stuck_ = false;
    bool thinkingToWatch_ = false;

    skiff::Widget moves_;
    skiff::Widget pushes_;
    skiff::Widget undo_;
    skiff::Widget redo_;
    skiff::Widget overview_;
    skiff::BoardMirror mirror_;
};

} // namespace sokoban
