#pragma once

#include "sokoban/scenes/editor.hpp"
#include "sokoban/scenes/game.hpp"
#include "sokoban/scenes/picker.hpp"
#include "sokoban/scenes/play.hpp"

#include <skiff/app/test_game.hpp>

#include <gtest/gtest.h>

#include <stdexcept>

namespace sokoban {

using namespace std::chrono_literals;
using skiff::Key;

inline const std::string yard = "#######\n#     #\n#@$  .#\n#     #\n#######\n";

inline Place placeOf(const std::string& file) {
    return {std::make_shared<const Pack>(Pack{"test", *readCollection(file, "test")})};
}

/// The game on one of its screens. It fails its test if the engine reported a mistake.
class Harness : public skiff::TestGame {
public:
    explicit Harness(skiff::SceneFactory screen, skiff::TestOptions options = {})
        : TestGame(kit::config(), std::move(screen), completed(std::move(options))) {
        advance(2);
    }
    explicit Harness(const std::string& file, skiff::TestOptions options = {})
        : Harness(kit::open<Play>(game(), placeOf(file)), std::move(options)) {}
    Harness(const Harness&) = delete;
    Harness& operator=(const Harness&) = delete;
    ~Harness() { EXPECT_EQ(warnings(), std::vector<std::string>{}); }

    /// Waits until a `T` is in front and has faded in.
    template <class T>
    T& await() {
        if (!advanceUntil([this] { return scene<T>() != nullptr; }))
            throw std::runtime_error("no such screen");
        advance(400ms);
        return *scene<T>();
    }

    const Attempt& attempt() { return (scene<Play>() != nullptr ? *scene<Play>() : await<Play>()).attempt(); }
    void tapSquare(Vec2i square) { tap(scene<Play>()->onScreen(square)); }

    void tapButton(std::string_view tag) {
        ASSERT_TRUE(advanceUntil([&] { return find(tag).alive(); })) << tag;
        advance(700ms);
        tap(find(tag));
        advance(2);
    }

    void walk(std::string_view lurd) {
        constexpr std::array keys = {Key::Left, Key::Up, Key::Right, Key::Down};
        for (const char symbol : lurd)
            press(keys[static_cast<std::size_t>(moveOf(symbol).value_or(Move{}).direction)]);
    }

    [[nodiscard]] bool shows(std::string_view text) {
        return advanceUntil([&] { return findText(text).alive(); });
    }

private:
    static skiff::TestOptions completed(skiff::TestOptions options) {
        options.assets = GAME_ASSETS;
        if (options.window == Vec2{}) options.window = {390, 844};
        return options;
    }
};

} // namespace sokoban
