#pragma once

#include "app/app.hpp"
#include "platform/headless/headless_host.hpp"
#include "support/scenes.hpp"

namespace skiff {

/// A game to which a test posts events as real hosts do.
struct DrivenApp {
    explicit DrivenApp(SceneFactory scene, const detail::App::Options& options = {.seed = 1})
        : app(*host, testConfig({400, 300}), std::move(scene), options) {}
    explicit DrivenApp(Hooks hooks) : DrivenApp(makeScene<HookScene>(std::move(hooks))) {}

    void play(std::vector<detail::Event> events = {}) {
        for (detail::Event& event : events) app.post(std::move(event));
        app.tick();
    }

    /// Presses and releases a key of a US keyboard for each lower-case letter, a tick apart.
    void type(std::string_view letters) {
        for (const char letter : letters) {
            const int key = static_cast<int>(Key::A) + letter - 'a';
            play({{.type = detail::Event::KeyDown, .id = letter, .code = key},
                  {.type = detail::Event::Text, .text = {letter}}});
            play({{.type = detail::Event::KeyUp, .code = key}});
        }
    }

    /// Plays the run so far again. Returns what the replay complains of, if anything.
    std::string replayItself() {
        if (const Result<> opened = app.replay(app.sealedRecording(), "run"); !opened)
            return opened.error().message;
        while (app.tick()) {
        }
        if (const std::optional<Error> difference = app.difference()) return difference->message;
        const std::vector<std::string>& warnings = app.game().services.warnings.all();
        return warnings.empty() ? "" : warnings.front();
    }

    /// What a screen reader last heard.
    std::string announced() const {
        std::string text;
        for (const auto& seen : host->seen.requests) {
            if (seen.request == platform::Request::Announce) text = seen.text;
        }
        return text;
    }

    std::unique_ptr<platform::HeadlessHost> host =
        *platform::HeadlessHost::open(detail::hostOptionsOf(testConfig({400, 300})), false);
    detail::App app;
};

inline detail::Event keyEvent(detail::Event::Type type, Key key) {
    return {.type = type, .code = static_cast<int>(key)};
}

} // namespace skiff
