#pragma once

#include "platform/headless/headless_host.hpp"
#include "stage/stage_state.hpp"

#include <skiff/app/test_game.hpp>
#include <skiff/ui/ui.hpp>

#include <gtest/gtest.h>

#include <algorithm>

namespace skiff::test {

/// Counts the input that gets past the widgets.
class Blank : public Scene {
public:
    int presses = 0;
    int taps = 0;

private:
    void create() override {
        use<Ui>();
        onTap([this](const PointerEvent&) { ++taps; });
    }
    void update() override {
        for (const Press& press : input().presses())
            presses += press.control.device() != Device::Mouse ? 1 : 0;
    }
};

/// An empty scene of 400 x 300 with widgets, seen as a player and a screen reader see it.
struct Sandbox : TestGame {
    explicit Sandbox(const TestOptions& options, SceneFactory scene = makeScene<Blank>(),
                     bool pixelArt = false)
        : TestGame({.id = "ui-test", .size = {400, 300}, .scale = Scale::Resize, .pixelArt = pixelArt},
                   std::move(scene), withAssets(options)) {}
    explicit Sandbox(const std::string& language = "en") : Sandbox(TestOptions{.language = language}) {}

    static TestOptions withAssets(TestOptions options) {
        if (options.assets.empty()) options.assets = "tests/ui/data";
        return options;
    }

    Blank& blank() const { return *scene<Blank>(); }
    Ui& ui() const { return scene().use<Ui>(); }
    Translations& translations() const { return scene().use<Translations>(); }
    detail::Services& services() const { return detail::StageState::of(scene()).services; }
    platform::HeadlessHost::Seen& seen() const {
        return static_cast<platform::HeadlessHost&>(services().host).seen;
    }

    /// The mirror's element with this label; one whose id is 0 if there is none.
    platform::AccessNode element(std::string_view label) const {
        for (const platform::AccessNode& node : seen().mirror) {
            if (node.label == label) return node;
        }
        return {};
    }

    void access(std::string_view label, AccessAction action = AccessAction::Activate) {
        services().hostEvents.emit(
            {.type = detail::Event::Access, .id = element(label).id, .code = static_cast<int>(action)});
        advance();
    }

    void drag(Vec2 from, Vec2 to, int steps = 6) {
        for (int i = 0; i <= steps; ++i)
            touch(lerp(from, to, static_cast<float>(i) / static_cast<float>(steps)));
        lift();
    }
};

/// How often a second of ticks and frames allocates, after another such second.
long allocationsOfSteadyFrames(TestGame& game);

inline Rect areaOf(Widget widget) {
    return Rect::at(widget.toScreen({}), widget.size());
}

inline bool inside(const Rect& inner, const Rect& outer) {
    return inner.x >= outer.x - 1 && inner.y >= outer.y - 1 && inner.right() <= outer.right() + 1 &&
           inner.bottom() <= outer.bottom() + 1;
}

} // namespace skiff::test
