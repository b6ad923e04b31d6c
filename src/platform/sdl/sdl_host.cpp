#include "platform/sdl/sdl_host.hpp"

#include "platform/gl/gl_graphics.hpp"
#include "platform/native/crash_recording.hpp"
#include "platform/native/folder_storage.hpp"
#include "platform/native/folders.hpp"
#include "platform/native/fonts.hpp"
#include "platform/native/resources.hpp"
#include "platform/os/console.hpp"
#include "platform/os/crash_guard.hpp"
#include "platform/sdl/gamepads.hpp"
#include "platform/sdl/keyboard.hpp"
#include "platform/sdl/pointers.hpp"
#include "platform/sdl/preferences.hpp"
#include "platform/sdl/screen_saver.hpp"
#include "platform/sdl/sound_device.hpp"
#include "platform/sdl/user_files.hpp"

#include <skiff/core/strings.hpp>

#include <algorithm>
#include <chrono>
#include <ctime>
#include <deque>
#include <thread>

namespace skiff::platform {
namespace {

using detail::Event;
using Seconds = std::chrono::duration<double>;

/// Loads share a frame only this far, so that a loading screen keeps moving.
constexpr double loadSecondsPerFrame = 0.01;

int localUtcOffset() {
    using namespace std::chrono;
    const std::time_t now = std::time(nullptr);
    const std::tm* local = std::localtime(&now);
    if (local == nullptr) return 0;
    const sys_days date = year(local->tm_year + 1900) / (local->tm_mon + 1) / local->tm_mday;
    const sys_seconds shown = date + hours(local->tm_hour) + minutes(local->tm_min) + seconds(local->tm_sec);
    return static_cast<int>(shown.time_since_epoch().count() - now);
}

class SdlHost final : public Host {
public:
    SdlHost(const HostOptions& options, std::unique_ptr<Window> window)
        : window_(std::move(window)), dataFolder_(findDataFolder(options)), crashFile_(options.crashFile),
          storage_(dataFolder_),
          resources_(options, &graphics_,
                     [this](const LoadRequest& request, std::string_view bytes, Vec2i length) {
                         return sound_.load(request.id, bytes, length);
                     }) {
        network.real = true;
    }

    void attach(Client& client) override {
        client_ = &client;
        loads_.clear();
        keyboard_.endEditing();
        postSize();
        client.post({.type = Event::SafeArea});
        client.post(preferences_);
    }

    void run() override {
        const CrashGuard guard([this] { return saveCrashRecording(*client_, crashFile_, dataFolder_); });
        while (!closed_ && !client_->finished()) {
            pollEverything();
            if (!window_->hidden()) {
                showFrame();
            } else if (network.keepingRunning > 0) {
                client_->frame(steadyTime());
                SDL_WaitEventTimeout(nullptr, 16);
            } else {
                client_->idle();
                SDL_WaitEventTimeout(nullptr, 250);
            }
        }
        // One more tick lets a game store what it keeps for when the player leaves.
        if (client_->finished()) return;
        client_->post({.type = Event::Focus});
        client_->step();
    }

    Graphics& graphics() override { return graphics_; }
    Speaker& speaker() override { return sound_.mixer(); }
    Storage& storage() override { return storage_; }

    void load(const LoadRequest& request) override { loads_.push_back(request); }
    int alphaAt(std::string_view path, Vec2 place) override { return resources_.alphaAt(path, place); }
    bool hasFont(std::string_view family) override { return resources_.fonts().hasFamily(family); }
    bool hasLetter(std::string_view family, char32_t letter) override {
        return resources_.fonts().hasLetter(family, letter);
    }
    float measureText(const TextLine& line) override { return resources_.measureText(line); }
    void paintText(const TextLine& line, TextureId texture, const Rect& area, Vec2 origin) override {
        resources_.paintText(line, texture, area, origin);
    }

    void request(Request request, std::string_view text, std::string_view data) override;

    void editText(std::string_view text, const Rect& area, TextEntryKind kind) override {
        if (area.empty()) {
            keyboard_.endEditing();
            return;
        }
        keyboard_.startEditing(text, kind);
        window_->setTextArea(area);
    }

    /// SDL has no bridge to the desktop's screen readers.
    void mirror(std::span<const AccessNode> /*nodes*/) override {}

    double unixTime() override {
        return Seconds(std::chrono::system_clock::now().time_since_epoch()).count();
    }
    double steadyTime() override {
        return Seconds(std::chrono::steady_clock::now().time_since_epoch()).count();
    }

    int utcOffset() override { return localUtcOffset(); }

private:
    void pollEverything();
    void showFrame();
    void handle(const SDL_Event& event);
    void handleWindow(const SDL_WindowEvent& event);
    void postSize();

    std::unique_ptr<Window> window_;
    std::string dataFolder_;
    std::string crashFile_;
    FolderStorage storage_;
    GlGraphics graphics_;
    SoundDevice sound_;
    Resources resources_;
    std::deque<LoadRequest> loads_;

    Client* client_ = nullptr;
    Post post_ = [this](Event event) { client_->post(std::move(event)); };
    Keyboard keyboard_{post_};
    Pointers pointers_{*window_, post_};
    Gamepads gamepads_{post_};
    ScreenSaver screenSaver_;
    UserFiles files_{post_, [this](std::string_view message) { window_->tell(message); }, dataFolder_};
    Event preferences_ = readPreferences();
    bool closed_ = false;
};

void SdlHost::pollEverything() {
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) handle(event);
    keyboard_.setGameReadsText(client_->readsText());
    screenSaver_.update(steadyTime());
    files_.poll(steadyTime());
    for (std::string& item : storage_.takeChanges())
        post_({.type = Event::StorageChanged, .text = std::move(item)});
    if (const Result<> synced = storage_.takeFailure(); !synced)
        post_({.type = Event::StorageFailed, .text = synced.error().message});
    if (window_->fullscreen() != ((preferences_.code & Event::Fullscreen) != 0)) {
        preferences_.code ^= Event::Fullscreen;
        post_(preferences_);
    }
    sound_.mixer().setPaused(window_->hidden());

    const double loadStart = steadyTime();
    while (!loads_.empty()) {
        LoadResult result = resources_.load(loads_.front());
        loads_.pop_front();
        client_->loaded(std::move(result));
        if (steadyTime() - loadStart > loadSecondsPerFrame) break;
    }
}

void SdlHost::showFrame() {
    const double start = steadyTime();
    const bool drew = client_->frame(start);
    if (drew) window_->present();
    client_->doChores();
    if (!loads_.empty()) return;
    // Presenting normally waits for the display. The shorter rest only matters where it does not.
    const double rest = window_->frameSeconds() * (drew ? 0.75 : 1) - (steadyTime() - start);
    if (rest > 0) std::this_thread::sleep_for(Seconds(rest));
}

void SdlHost::handle(const SDL_Event& event) {
    keyboard_.handle(event);
    pointers_.handle(event);
    gamepads_.handle(event);
    screenSaver_.handle(event);
    if (event.type == SDL_QUIT) closed_ = true;
    if (event.type == SDL_WINDOWEVENT) handleWindow(event.window);
    if (event.type == SDL_DROPFILE || event.type == SDL_DROPTEXT) {
        const Owned<char, SDL_free> dropped(event.drop.file);
        if (event.type == SDL_DROPFILE) files_.open(dropped.get());
    }
}

void SdlHost::handleWindow(const SDL_WindowEvent& event) {
    switch (event.event) {
    case SDL_WINDOWEVENT_SIZE_CHANGED:
    case SDL_WINDOWEVENT_DISPLAY_CHANGED: postSize(); break;
    case SDL_WINDOWEVENT_EXPOSED:
    case SDL_WINDOWEVENT_SHOWN:
    case SDL_WINDOWEVENT_RESTORED: client_->invalidate(false); break;
    case SDL_WINDOWEVENT_FOCUS_GAINED: post_({.type = Event::Focus, .code = 1}); break;
    case SDL_WINDOWEVENT_FOCUS_LOST:
    case SDL_WINDOWEVENT_MINIMIZED: post_({.type = Event::Focus}); break;
    default: break;
    }
}

void SdlHost::postSize() {
    post_({.type = Event::Resize, .a = window_->sizeInPoints(), .b = window_->sizeInPixels()});
}

void SdlHost::request(Request request, std::string_view text, std::string_view data) {
    switch (request) {
    case Request::Copy:
        post_({.type = Event::Copied, .code = SDL_SetClipboardText(std::string(text).c_str()) == 0 ? 1 : 0});
        break;
    case Request::Paste: keyboard_.paste(); break;
    case Request::PickFile: files_.pick(text); break;
    case Request::SaveFile: files_.save(text, data); break;
    case Request::WatchFile: files_.watch(std::string(text)); break;
    case Request::Fullscreen: window_->setFullscreen(text == "1"); break;
    case Request::Cursor: window_->setCursor(text); break;
    case Request::Vibrate:
        gamepads_.vibrate(
            static_cast<int>(std::clamp<std::int64_t>(parseInteger(text).value_or(0), 0, 10'000)));
        break;
    case Request::Rumble: gamepads_.rumble(text); break;
    // A window has no address bar and no screen reader.
    case Request::Location:
    case Request::BackSteps:
    case Request::Announce:
    case Request::Language: break;
    }
}

} // namespace

Result<std::unique_ptr<Host>> openSdlHost(const HostOptions& options, std::optional<Vec2i> position) {
    Result<std::unique_ptr<Window>> window = Window::open(options, position);
    if (!window) {
        alertWithoutConsole(window.error().message);
        return window.error();
    }
    return {std::make_unique<SdlHost>(options, std::move(*window))};
}

} // namespace skiff::platform
