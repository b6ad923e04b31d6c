#pragma once

#include "minesweeper/scenes/game.hpp"
#include "minesweeper/scenes/play.hpp"
#include "minesweeper/tests/rules/boards.hpp"

#include <skiff/app/test_game.hpp>

#include <gtest/gtest.h>

namespace mines {

using namespace std::chrono_literals;
using skiff::Key;
using skiff::MouseButton;
using skiff::Pad;
using skiff::TestOptions;

/// Opening the start leaves the right-hand columns closed, with safe moves to be found.
inline Board smallBoard() {
    return {layoutOf({"...*..", "......", "...*.*", "...*.."}), {0, 0}};
}

inline Match blank(Preset preset) {
    return Match::blank(preset, shapeOf(preset), noGuessByDefault(preset));
}

class MinesPlay : public testing::Test {
protected:
    template <class... Arguments>
    void open(TestOptions options, Arguments... arguments) {
        options.assets = GAME_ASSETS;
        if (options.window == Vec2{}) options.window = {800, 600};
        app.reset();
        app = std::make_unique<skiff::TestGame>(kit::config(), kit::open<Play>(mines::game(), arguments...),
                                                options);
        app->advance(2);
    }
    void openSmallBoard(const TestOptions& options = {}) {
        open(options, Match::on(Preset::Beginner, smallBoard()));
        app->click(at({0, 0}));
    }
    void TearDown() override {
        if (app) {
            EXPECT_EQ(app->warnings(), Rows{});
        }
    }

    const Play& play() const { return *app->scene<Play>(); }
    const Match& match() const { return play().match(); }
    const Minefield& game() const { return match().game; }
    const Marks& marks() const { return play().table().marks(); }
    const Viewport& viewport() const { return play().table().viewport(); }
    Vec2 at(Vec2i cell) const { return viewport().toScreen(viewport().boxOf(cell)).center(); }
    BoardView::Pose poseOf(Vec2i cell) const { return play().table().view().poseOf(cell, play().time()); }
    bool shows(std::string_view text) const { return app->findText(text).alive(); }
    bool showsSoon(std::string_view text) {
        return app->advanceUntil([&] { return shows(text); });
    }

    void press(std::string_view tag) {
        const skiff::Node button = app->find(tag);
        ASSERT_TRUE(button.alive()) << tag;
        app->tap(button);
        app->advance(30);
    }
    void clickEverySafeCell() {
        for (int index = 0; index < game().shape().cells(); ++index) {
            const Vec2i cell = game().shape().cellAt(index);
            if (!game().layout().mineAt(cell) && game().coverAt(cell) != Cover::Open) app->click(at(cell));
        }
    }

    std::unique_ptr<skiff::TestGame> app;
};

} // namespace mines
