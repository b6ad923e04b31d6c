#pragma once

#include "effects/picture_cases.hpp"
#include "stage/stage_state.hpp"
#include "support/pictures.hpp"

namespace skiff {

/// A 64x64 screen on the real renderer, with the shaders and pictures of the picture cases.
class Drawn : public testing::Test {
protected:
    explicit Drawn(TestOptions options = {})
        : game(testConfig({64, 64}), makeScene<pictures::CaseScene>(+[](Scene&) {}),
               withDrawing(std::move(options))) {}

    static TestOptions withDrawing(TestOptions options) {
        options.assets = "tests/effects/assets";
        options.drawing = true;
        return options;
    }

    FrameStats next() {
        game.advance();
        return game.draw();
    }

    Color at(int x, int y) { return game.screenshot()[{x, y}]; }

    TestGame game;
    Scene& scene = game.scene();
};

} // namespace skiff
