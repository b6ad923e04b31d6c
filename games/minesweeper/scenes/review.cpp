#include "minesweeper/scenes/review.hpp"

#include "minesweeper/scenes/play.hpp"
#include "minesweeper/scenes/wording.hpp"

#include <algorithm>

namespace mines {

void Review::create() {
    table_ = std::make_unique<Table>(*this, game_, nullptr);
    table_->keepRoomForCard();
    table_->deal(false);
    goTo(match_.game.status() == Status::Lost ? lastStep() : 0);
}

void Review::build() {
    const skiff::Panel top = topBar(tr("mines.review"));
    top.spacer();
    counter_ = stat(top, "steps", "kit.moves");
    commented_ = false;
    // Moves run from left to right in every language, as the arrow keys do.
    const skiff::Panel tools = squat() ? toolBar(4) : toolBar(4).row({.mirror = false});
    iconButton(tools, "rewind", "mines.firstMove", [this] { goTo(0); });
    iconButton(tools, "left", "mines.previousMove", [this] { goTo(step() - 1); });
    iconButton(tools, "right", "mines.nextMove", [this] { goTo(step() + 1); });
    iconButton(tools, "forward", "mines.lastMove", [this] { goTo(lastStep()); });
    table_->build();
}

void Review::arrange(const Rect& area) {
    table_->arrange(area);
}

void Review::update() {
    if (!ui().busy()) {
        if (input().repeated("mines.left")) goTo(step() - 1);
        if (input().repeated("mines.right")) goTo(step() + 1);
        if (input().pressed("mines.up")) goTo(0);
        if (input().pressed("mines.down")) goTo(lastStep());
    }
    if (!std::exchange(commented_, true)) comment();
    table_->update();
}

void Review::back() {
    go<Play>(match_);
}

void Review::goTo(int target) {
    const std::span<const Move> moves = match_.game.moves();
    target = std::clamp(target, 0, lastStep());
    while (step() > target) game_.undo();
    while (step() < target) game_.play(moves[step()]);
    table_->catchUp(moves[std::max(target - 1, 0)].cell);
    commented_ = false;
}

void Review::comment() {
    const Move next = match_.game.moves()[step()];
    const bool begun = game_.cellsOpen() > 0;
    counter_.setText(skiff::concat(step() + 1, '/', lastStep() + 1));
    table_->setOddsShown(begun);
    table_->marks().played = next.cell;
    table_->lookAt(next.cell);
    std::string played = tr(next.kind == Move::Dig ? "mines.youDug" : "mines.youFlagged",
                            {{"place", describePlace(*this, table_->viewport(), next.cell)}});
    if (step() == lastStep() && match_.game.status() == Status::Lost) played += ' ' + tr("mines.hitMine");
    if (!begun) return say(std::move(played));
    table_->consult(game_.position(), true, [this, played, cell = next.cell](const Hint& hint) {
        if (hint.reason != Reason::TooLarge) {
            table_->marks().hint = hint;
            table_->lookAt(hint.cell);
            table_->lookAt(cell);
        }
        say(skiff::concat(played, '\n', adviceOn(cell, hint)));
    });
}

// The coach's reasons speak of "this cell", which here is the one that was played.
std::string Review::adviceOn(Vec2i played, const Hint& hint) const {
    if (hint.cell == played || hint.reason == Reason::TooLarge) return explain(*this, game_, hint);
    return tr(
        hint.reason == Reason::Guess ? "mines.bestGuessWas" : "mines.sureMoveWas",
        {{"place", describePlace(*this, table_->viewport(), hint.cell)}, {"percent", toPercent(hint.risk)}});
}

void Review::say(std::string text) {
    system().announce(text);
    table_->say(std::move(text));
}

} // namespace mines
