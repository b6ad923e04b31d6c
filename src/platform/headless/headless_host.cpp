#include "platform/headless/headless_host.hpp"

#include "platform/headless/offscreen_graphics.hpp"
#include "platform/native/file_event.hpp"
#include "platform/native/folder_storage.hpp"
#include "platform/native/fonts.hpp"
#include "platform/native/memory_storage.hpp"
#include "platform/native/resources.hpp"

#include <chrono>
#include <map>

namespace skiff::platform {
namespace {

using detail::Event;

constexpr std::ptrdiff_t keptEntries = 1000;

/// Drops old entries now and then, so that a run of any length has flat memory.
template <class T>
void remember(std::vector<T>& list, T entry) {
    if (std::ssize(list) == 2 * keptEntries) list.erase(list.begin(), list.begin() + keptEntries);
    list.push_back(std::move(entry));
}

class NoGraphics final : public Graphics, GraphicsExtras {
public:
    std::string_view name() const override { return "none"; }
    void createTexture(TextureId /*texture*/, Vec2i /*size*/) override {}
    void draw(const DrawList& /*frame*/) override {}
    GraphicsExtras& extras() override { return *this; }

private:
    void setTexture(TextureId /*texture*/, Vec2i /*size*/, std::span<const Color> /*pixels*/,
                    bool /*smooth*/) override {}
    void freeTexture(TextureId /*texture*/) override {}
    Result<> setShader(ShaderId /*shader*/, const std::string& /*source*/, int /*textures*/) override {
        return {};
    }
    void setBuffer(BufferId /*buffer*/, std::span<const Vec2> /*corners*/,
                   std::span<const VertexAttributes> /*attributes*/) override {}
};

class NotingSpeaker final : public Speaker {
public:
    explicit NotingSpeaker(std::vector<std::string_view>& played) : played_(&played) {
        played.reserve(2 * keptEntries);
    }

    void add(SoundId sound, const std::string& path) { paths_.emplace(sound, path); }
    void forget(SoundId /*sound*/) override {}

    void play(VoiceId /*voice*/, SoundId sound, const VoiceLevels& /*levels*/, bool /*loop*/,
              int /*bus*/) override {
        remember<std::string_view>(*played_, paths_[sound]);
    }
    void change(VoiceId /*voice*/, const VoiceLevels& /*levels*/, float /*seconds*/) override {}
    void stop(VoiceId /*voice*/, float /*seconds*/) override {}
    void setBus(int /*bus*/, float /*volume*/, float /*cutoff*/, float /*seconds*/) override {}

private:
    std::vector<std::string_view>* played_;
    std::map<SoundId, std::string> paths_;
};

std::unique_ptr<Storage> openStorage(const HostOptions& options) {
    if (options.dataFolder.empty()) return std::make_unique<MemoryStorage>();
    return std::make_unique<FolderStorage>(options.dataFolder);
}

class OpenHost final : public HeadlessHost {
public:
    OpenHost(const HostOptions& options, std::unique_ptr<OffscreenGraphics> offscreen)
        : size_(toVec2(options.size)), offscreen_(std::move(offscreen)), storage_(openStorage(options)),
          resources_(options, offscreen_ ? &offscreen_->activate() : nullptr,
                     [this](const LoadRequest& request, std::string_view /*bytes*/, Vec2i /*length*/) {
                         speaker_.add(request.id, request.path);
                         return Result<>();
                     }) {
        // So that tests can count a game's own allocations.
        seen.requests.reserve(2 * keptEntries);
    }

    void attach(Client& client) override {
        client_ = &client;
        client.post({.type = Event::Resize, .a = size_, .b = size_});
        client.post({.type = Event::SafeArea});
        client.post({.type = Event::Preferences, .text = "en"});
    }

    void run() override {
        while (!client_->finished()) client_->step();
    }

    Graphics& graphics() override { return offscreen_ ? static_cast<Graphics&>(*offscreen_) : noGraphics_; }
    Speaker& speaker() override { return speaker_; }
    Storage& storage() override { return *storage_; }

    void load(const LoadRequest& request) override {
        if (offscreen_) offscreen_->activate();
        client_->loaded(resources_.load(request));
    }

    int alphaAt(std::string_view path, Vec2 place) override { return resources_.alphaAt(path, place); }
    bool hasFont(std::string_view family) override { return resources_.fonts().hasFamily(family); }
    bool hasLetter(std::string_view family, char32_t letter) override {
        return resources_.fonts().hasLetter(family, letter);
    }
    float measureText(const TextLine& line) override {
        ++seen.textsMeasured;
        return resources_.measureText(line);
    }

    void paintText(const TextLine& line, TextureId texture, const Rect& area, Vec2 origin) override {
        if (offscreen_) offscreen_->activate();
        ++seen.textsPainted;
        resources_.paintText(line, texture, area, origin);
    }

    void request(Request request, std::string_view text, std::string_view data) override {
        remember(seen.requests, {request, std::string(text), std::string(data)});
        if (request == Request::Copy) client_->post({.type = detail::Event::Copied, .code = 1});
        if (request == Request::WatchFile) client_->post(fileEvent(std::string(text), std::string(text)));
    }

    void editText(std::string_view text, const Rect& area, TextEntryKind kind) override {
        seen.textEntry = {std::string(text), area, kind};
    }

    void mirror(std::span<const AccessNode> nodes) override {
        seen.mirror.assign(nodes.begin(), nodes.end());
    }

    double unixTime() override { return date; }
    int utcOffset() override { return 0; }

    double steadyTime() override {
        return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
    }

    Grid<Color> screenshot() override { return offscreen_ ? offscreen_->readPixels() : Grid<Color>(); }

private:
    Vec2 size_;
    Client* client_ = nullptr;
    std::unique_ptr<OffscreenGraphics> offscreen_;
    NoGraphics noGraphics_;
    NotingSpeaker speaker_{seen.sounds};
    std::unique_ptr<Storage> storage_;
    Resources resources_;
};

} // namespace

Result<std::unique_ptr<HeadlessHost>> HeadlessHost::open(const HostOptions& options, bool drawing) {
    auto offscreen = drawing ? OffscreenGraphics::open() : std::unique_ptr<OffscreenGraphics>();
    if (!offscreen) return offscreen.error();
    return {std::make_unique<OpenHost>(options, std::move(*offscreen))};
}

} // namespace skiff::platform
