#pragma once

#include "minesweeper/rules/match.hpp"
#include "minesweeper/scenes/table.hpp"

namespace mines {

/// Steps through a finished match. Before each move it shows the odds and what the coach would have done.
class Review : public kit::Screen {
public:
    explicit Review(Match match) : match_(std::move(match)), game_(match_.game) {}

    /// The game as it was before the move under review.
    const Minefield& game() const { return game_; }
    const Table& table() const { return *table_; }

private:
    void create() override;
    void build() override;
    void arrange(const Rect& area) override;
    void update() override;
    void back() override;

    int step() const { return static_cast<int>(game_.moves().size()); }
    int lastStep() const { return static_cast<int>(match_.game.moves().size()) - 1; }
    void goTo(int target);
    void comment();
    std::string adviceOn(Vec2i played, const Hint& hint) const;
    void say(std::string text);

    Match match_;
    Minefield game_;
    std::unique_ptr<Table> table_;
    skiff::Widget counter_;
    /// Comments name places on the screen, so they wait until it is laid out.
    bool commented_ = false;
};

} // namespace mines
