// The reloader in a window. It talks to web/tools/window.js through files, in a folder that only the user can
// enter:
//   N.KIND     the server's Nth message: `begin`, `crashed`, `assets`, `errors` or `leave`
//   state      what the next build goes on from
//   options    the command line that opens its window where this one is
//   replaying  is there while a crash would be the replay's

#include "devtools/reloader.hpp"
#include "platform/native/files.hpp"
#include "platform/os/environment.hpp"
#include "platform/sdl/sdl_host.hpp"

#include <skiff/core/strings.hpp>

#include <cstdio>
#include <filesystem>

namespace skiff::detail {
namespace {

class WindowReloader final : public Reloader {
public:
    WindowReloader(App& app, std::string folder) : Reloader(app), folder_(std::move(folder)) {}

    bool beginFrame() override {
        idle();
        return Reloader::beginFrame();
    }

    void idle() override {
        while (hear()) ++heard_;
    }

    void crashing() override { put("state", state()); }

private:
    std::string pathOf(std::string_view name) const { return concat(folder_, '/', name); }

    void put(std::string_view name, std::string_view bytes) const {
        const Result<> written = platform::replaceFile(platform::nativeFileSystem(), pathOf(name), bytes,
                                                       pathOf("draft"), platform::Sync::Later);
        if (!written) printError(concat(pathOf(name), ": ", written.error().message));
    }

    void announce(const std::string& news) override {
        std::puts(printable(news).c_str());
        static_cast<void>(std::fflush(stdout));
    }

    void replayingChanged() override {
        // The server has the state even if the replay hangs, or ends the program in a way that nothing hears.
        if (replaying()) {
            put("state", state());
            put("replaying", "");
        } else {
            std::error_code ignored;
            std::filesystem::remove(platform::toPath(pathOf("replaying")), ignored);
        }
    }

    /// Acts on the server's next message, if there is one.
    bool hear() {
        const auto message = [this](std::string_view kind) {
            return readFile(pathOf(concat(heard_ + 1, '.', kind)), 2 * maxRecordingBytes);
        };
        if (const auto last = message("begin")) {
            begin(*last, false);
        } else if (const auto crashed = message("crashed")) {
            begin(*crashed, true);
        } else if (const auto paths = message("assets")) {
            assetsChanged(*paths);
        } else if (const auto errors = message("errors")) {
            banners.showBuildErrors(*errors);
        } else if (message("leave")) {
            put("state", leave());
            put("options", windowOptions());
            app().abandonRun();
            app().finish();
        } else {
            return false;
        }
        return true;
    }

    std::string windowOptions() const {
        const platform::WindowPlace place = platform::windowPlace();
        std::string options = concat("--window-at=", place.position.x, ',', place.position.y);
        // Unless the maker has resized it, the next build may choose another size.
        if (place.size != firstSize_) options += concat(" --window=", place.size.x, 'x', place.size.y);
        return options;
    }

    std::string folder_;
    int heard_ = 0;
    Vec2i firstSize_ = platform::windowPlace().size;
};

} // namespace

void addReloader(App& app) {
    std::string folder = platform::environmentVariable("SKIFF_SERVER_FOLDER");
    if (!folder.empty()) app.addTool(std::make_unique<WindowReloader>(app, std::move(folder)));
}

} // namespace skiff::detail
