#include "support/allocations.hpp"
#include "ui/sandbox.hpp"

namespace skiff::test {

long allocationsOfSteadyFrames(TestGame& game) {
    long before = 0;
    for (int tick = 0; tick < 120; ++tick) {
        if (tick == 60) before = allocations;
        game.advance();
        game.draw();
    }
    return allocations - before;
}

namespace {

TEST(Widgets, AllocateNothingInASteadyFrame) {
    Sandbox game;
    const auto describe = [](auto) {
        return std::string("A description that is too long for a small string");
    };
    const Panel column = game.ui().column({.grow = true});
    const Slider bar = column.progress("A bar with a name that is not short either", 0);
    column.list("List", {.count = 100, .describe = describe});
    const BoardMirror board = game.ui().board("Field", {.size = {30, 16}, .describe = describe});
    const auto play = [&] {
        for (int i = 0; i < 60; ++i) {
            bar.setAmount(static_cast<float>(i) / 60);
            board.setArea({static_cast<float>(i), 0, 300, 160});
            game.advance();
            game.draw();
        }
    };
    play();
    const long before = allocations;
    play();
    EXPECT_EQ(allocations - before, 0);
}

} // namespace
} // namespace skiff::test
