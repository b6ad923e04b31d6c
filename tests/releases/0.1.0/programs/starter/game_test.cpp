#include "game.hpp"

#include <skiff/app/test_game.hpp>

#include <iostream>

using namespace skiff;

int main() {
    TestGame game(config, makeScene<Play>());
    const auto expect = [&](const char* what, const Function<bool()>& happened) {
        const bool held = game.advanceUntil(happened, 4s);
        if (!held) std::cerr << "Expected that " << what << ".\n";
        return held;
    };

    if (!expect("a star falls", [&] { return game.find("star").alive(); })) return 1;
    game.tap({game.find("star").position().x, 500});
    if (!expect("the boat catches it", [&] { return game.findText("Stars: 1").alive(); })) return 1;
    game.hold(Key::Left);
    return expect("a key steers the boat", [&] { return game.find("boat").position().x < 50; }) ? 0 : 1;
}
