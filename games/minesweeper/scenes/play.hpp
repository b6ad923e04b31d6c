#pragma once

#include "kit/play_screen.hpp"
#include "minesweeper/rules/solver/generator.hpp"
#include "minesweeper/scenes/effects.hpp"
#include "minesweeper/scenes/progress.hpp"
#include "minesweeper/scenes/table.hpp"

namespace mines {

/// The screen on which matches are played, one after another.
class Play : public kit::PlayScreen {
public:
    /// Starts with what the address asks for, or else resumes the preset last played.
    Play() = default;
    explicit Play(Match match) : match_(std::move(match)) {}

    const Match& match() const { return match_; }
    const Table& table() const { return *table_; }

private:
    // play.cpp: the course of a match.
    void create() override;
    void update() override;
    void shutdown() override;
    void hash(skiff::Hasher& hasher) const override;
    void startOver() override;
    bool running() const override { return match_.underWay(); }
    void storeClock();
    void followSave();
    void offer(Match match);
    void giveUpFor(Match match);
    void begin(Match match);
    void setUpTable();
    void openBoard(const std::optional<Board>& board);
    void act(Intent intent, Vec2i cell);
    void make(Move move);
    void layMines(Vec2i start);
    void advanceDealer();
    void settle(Vec2i origin);
    void markAssisted();
    void askHint();
    void toggleFlagMode();
    void toggleOdds();
    void undo();
    void judgeLoss();

    // play_widgets.cpp: bars, sheets and results.
    void build() override;
    void arrange(const Rect& area) override;
    void addPauseItems(kit::Screen& sheet, skiff::Panel items) override;
    void addFace(skiff::Panel bar);
    void addTools(skiff::Panel bar);
    void refreshCaption();
    void refreshWidgets() const;
    void readKeys();
    void chooseBoard();
    void share();
    void offerOrdinaryBoard();
    void announce(Vec2i cell, std::span<const Change> changes) const;
    void showOutcome();
    kit::Results winResults();
    kit::Results lossResults();

    Progress progress_{*this};
    Match match_;
    std::unique_ptr<Table> table_;
    std::unique_ptr<Effects> effects_;
    std::unique_ptr<BackgroundWork<Generator>> dealer_;
    /// Moves made while the dealer works.
    std::vector<Move> waiting_;
    int dealerTicks_ = 0;
    skiff::Widget dealerNotice_;
    bool flagMode_ = false;
    bool bestTime_ = false;
    /// After a loss: what the coach makes of the position before the last move.
    std::string verdict_;
    skiff::Task outcomeTimer_;

    kit::Counter flagCounter_;
    kit::Counter clock_;
    skiff::Widget modeButton_, hintButton_, oddsButton_, undoButton_, resultsButton_;
};

} // namespace mines
