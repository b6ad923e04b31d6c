#pragma once

#include "kit/screen.hpp"
#include "minesweeper/scenes/background_work.hpp"
#include "minesweeper/scenes/board_view.hpp"
#include "minesweeper/scenes/coach_card.hpp"
#include "minesweeper/scenes/controls.hpp"
#include "minesweeper/scenes/minimap.hpp"

#include <memory>

namespace mines {

/// A game on the screen, as both playing and reviewing need it: the board, its controls, its description for
/// screen readers, the odds, and the coach with its card.
class Table {
public:
    /// `game` must outlive the table. Call `deal` before anything else.
    Table(kit::Screen& screen, const Minefield& game, const Controls::Handler& onIntent);
    Table(const Table&) = delete;
    Table& operator=(const Table&) = delete;

    /// \name To call from the screen's functions of the same name
    /// @{
    void build();
    void arrange(const Rect& area);
    void update();
    /// @}

    /// Shows a different game. The screen must rebuild.
    void deal(bool flyIn);
    /// Shows what a move or an undo at `origin` changed, and drops the advice that it outdated.
    void catchUp(Vec2i origin);

    /// Puts the cursor on a cell, and brings it into view.
    void lookAt(Vec2i cell);

    void setOddsShown(bool shown);
    bool oddsShown() const { return oddsShown_; }

    /// Asks the coach about a position of this game. `onAnswer` is called in this tick or a later one.
    void consult(Position position, bool safeOnly, skiff::Function<void(const Hint&)> onAnswer);
    /// Marks a hint on the board, brings it into view and explains it.
    void present(const Hint& hint);
    /// Shows a sentence on the coach's card, which the board makes way for; an empty one hides the card.
    void say(std::string text);

    /// For a screen that always shows the card: keeps the board out of its way.
    void keepRoomForCard() { card_.keepRoom(); }
    /// Names the game beside the board, wherever there is room.
    void setCaption(std::string_view text) const { caption_.setText(text); }

    /// Hides the numbers whenever an overlay stops the clock.
    void coverWhenPaused(bool cover) { coverWhenPaused_ = cover; }

    Controls& controls() { return controls_; }
    Marks& marks() { return marks_; }
    const Marks& marks() const { return marks_; }
    const Viewport& viewport() const { return viewport_; }
    const BoardView& view() const { return view_; }

private:
    void paint(const Painter& painter) const;
    skiff::Duration frameTime(const Painter& painter) const;
    std::optional<skiff::Duration> animationStart() const;
    void frame(Rect area);
    void makeWayForCard();
    void placeCaption() const;
    void keepClear() const;
    void buildLegend();
    void askForOdds();
    void advanceOdds();
    void advanceCoach();

    kit::Screen* screen_;
    const Minefield* game_;
    Controls::Handler onIntent_;
    Marks marks_;
    Viewport viewport_;
    BoardView view_;
    Controls controls_;
    Art art_;
    skiff::BoardMirror mirror_;
    Vec2i mirroredPlaces_;
    skiff::Text caption_;
    Minimap minimap_;
    skiff::Panel legend_;
    CoachCard card_;
    bool oddsShown_ = false;
    bool coverWhenPaused_ = false;
    std::unique_ptr<BackgroundWork<Analyst>> odds_;
    std::unique_ptr<BackgroundWork<Coach>> coach_;
    skiff::Function<void(const Hint&)> onAnswer_;
    int coachTicks_ = 0;
};

} // namespace mines
