#include <skiff/app/test_game.hpp>
#include <skiff/skiff.hpp>

#include <gtest/gtest.h>
using namespace skiff;

class Clicker : public Scene {
    void create() override {
        const Text score = add.text({100, 20}, "Score 0");
        const Shape button = add.circle({100, 100}, 40);
        button.setTag("button");
        button.onTap([this, score] { score.setText(concat("Score ", ++taps_)); });
    }
    int taps_ = 0;
};

TEST(Clicker, CountsTaps) {
    TestGame game({.id = "clicker", .size = {200, 200}}, makeScene<Clicker>());
    game.tap(game.find("button"));
    EXPECT_TRUE(game.findText("Score 1").alive());
    EXPECT_TRUE(game.warnings().empty());
}
