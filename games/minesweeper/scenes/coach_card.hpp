#pragma once

#include "kit/screen.hpp"
#include "minesweeper/scenes/viewport.hpp"

namespace mines {

/// The card on which the coach speaks, and the room that the board leaves for it.
///
/// Room is taken when the card would lie on the board. It outlasts the card, which goes with the next move:
/// a board that grew just then would move under the finger. A button in its place gives it back.
class CoachCard {
public:
    CoachCard(kit::Screen& screen, const Viewport& viewport) : screen_(&screen), viewport_(&viewport) {}
    CoachCard(const CoachCard&) = delete;
    CoachCard& operator=(const CoachCard&) = delete;

    /// For a screen that always shows the card: has room for it from the start.
    void keepRoom() { keepsRoom_ = true; }
    bool keepsRoom() const { return keepsRoom_; }

    /// An empty text hides the card.
    void say(std::string text);
    /// Makes the widgets anew, for the screen as it is now.
    void build();
    /// Call it whenever the card or the view may have changed.
    void claimRoom();
    void giveRoomBack() { taken_ = {}; }

    /// The part of `area` that is the board's.
    Rect roomLeftIn(Rect area) const;
    /// Where the card is on the screen. Empty while it is hidden.
    Rect box() const;

private:
    void buildCard();

    kit::Screen* screen_;
    const Viewport* viewport_;
    std::string text_;
    skiff::Panel holder_;
    skiff::Panel plate_;
    skiff::Widget enlarge_;
    /// Around every card that has lain on the board.
    Rect taken_;
    /// Of a card that stands beside the board, or zero for one below it.
    float widthBeside_ = 0;
    bool keepsRoom_ = false;
};

} // namespace mines
