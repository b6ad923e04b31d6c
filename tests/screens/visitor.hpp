#pragma once

#include "boot.hpp"
#include "games.hpp"
#include "kit/screen.hpp"
#include "minesweeper/scenes/play.hpp"
#include "platform/headless/headless_host.hpp"
#include "platformer/tests/scenes/player.hpp"
#include "stage/stage_state.hpp"

#include <skiff/app/test_game.hpp>

#include <gtest/gtest.h>

#include <algorithm>
#include <fstream>

namespace skiff::test {

using platform::AccessNode;

/// One screen of the arcade, and the way there.
struct Route {
    const char* name;
    const char* query;
    /// The text keys of the buttons to press in turn, or the deeds that `Visitor::take` knows.
    const char* steps = "";
};

inline std::ostream& operator<<(std::ostream& out, const Route& route) {
    return out << route.name;
}

/// The whole arcade, seen through its accessible mirror.
struct Visitor : TestGame {
    Visitor(const Route& route, TestOptions options)
        : TestGame(arcade::config(), makeScene<arcade::Boot>(arcade::games()),
                   opening(route, std::move(options))) {
        advance(1s);
        for (const std::string_view step : split(route.steps, ' ')) {
            if (!step.empty()) take(step);
        }
    }

    /// What can be pressed or changed.
    std::vector<AccessNode> controls() const {
        std::vector<AccessNode> all = static_cast<platform::HeadlessHost&>(services().host).seen.mirror;
        std::erase_if(all, [](const AccessNode& node) {
            constexpr std::array roles{AccessRole::Button, AccessRole::Switch, AccessRole::Slider,
                                       AccessRole::TextField, AccessRole::Radio};
            return node.disabled || std::ranges::count(roles, node.role) == 0;
        });
        return all;
    }

    /// The id of the control that has the focus, or 0.
    int focused() const {
        const std::vector<AccessNode> all = controls();
        const auto found = std::ranges::find(all, true, &AccessNode::focused);
        return found == all.end() ? 0 : found->id;
    }

    void act(int id, AccessAction action) {
        services().hostEvents.emit(
            {.type = detail::Event::Access, .id = id, .code = static_cast<int>(action)});
        advance();
    }

private:
    static TestOptions opening(const Route& route, TestOptions options) {
        options.assets = GAME_ASSETS;
        for (const char* name : {"game", "mode", "level"}) {
            const std::string value = System::parameterIn(concat('?', route.query), name);
            if (!value.empty()) options.parameters.push_back({name, value});
        }
        return options;
    }

    detail::Services& services() const { return detail::StageState::of(scene()).services; }

    void waitForResults(const Function<void()>& play) {
        const Scene* const playing = &scene();
        for (int round = 0; round < 3000 && &scene() == playing; ++round) play();
        EXPECT_NE(&scene(), playing) << "no results came";
    }

    void take(std::string_view step) {
        if (step == "dig") {
            tap(scene().size() / 2);
        } else if (step == "lose") {
            Random random(1);
            waitForResults([&] {
                tap(scene().size() * Vec2{random.real(0.35F, 0.65F), random.real(0.35F, 0.65F)});
                advance(2s);
            });
        } else if (step == "solve") {
            paste("#####\n#@$.#\n#####");
            for (const Key key : {Key::Enter, Key::Right}) {
                advance(1s);
                press(key);
            }
        } else if (step == "hints") {
            waitForResults([this] { press(Key::H); });
        } else if (step == "huge") {
            static_cast<kit::Screen&>(scene()).go<mines::Play>(
                mines::Match::blank(mines::Preset::Custom, {{200, 200}, 10'000}, false));
        } else if (step == "garble") {
            paste("?board=AQUDBAIREKm2");
        } else if (step == "import") {
            std::ifstream file("tests/releases/0.1.0/saves/export.txt", std::ios::binary);
            openFile({"progress.txt", {std::istreambuf_iterator<char>(file), {}}});
        } else if (step == "finish") {
            platformer::playMoves(*this, platformer::recordedRun(0));
        } else if (step == "run") {
            hold(Key::Right);
            advance(70);
            hold(Key::Right, 0);
        } else if (step == "wait") {
            waitForResults([this] { advance(10); });
        } else {
            const std::string text = scene().use<Translations>().text(step);
            const std::vector<AccessNode> all = controls();
            auto found = std::ranges::find(all, text, &AccessNode::label);
            if (found == all.end())
                found =
                    std::ranges::find_if(all, [&](const auto& node) { return node.label.starts_with(text); });
            ASSERT_NE(found, all.end()) << step;
            act(found->id, AccessAction::Activate);
        }
        advance(3s);
    }
};

} // namespace skiff::test
