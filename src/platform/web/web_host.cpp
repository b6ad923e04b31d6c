#include "platform/web/web_host.hpp"

#include "platform/web/bridge.hpp"
#include "platform/web/web_graphics.hpp"

#include <skiff/core/strings.hpp>

namespace skiff::platform {
namespace {

class WebSpeaker final : public Speaker {
public:
    void play(VoiceId voice, SoundId sound, const VoiceLevels& levels, bool loop, int bus) override {
        pagePlay(voice, sound, levels, loop, bus);
    }
    void change(VoiceId voice, const VoiceLevels& levels, float seconds) override {
        pageChange(voice, levels, seconds);
    }
    void stop(VoiceId voice, float seconds) override { pageStop(voice, seconds); }
    void setBus(int bus, float volume, float cutoff, float seconds) override {
        pageSetBus(bus, volume, cutoff, seconds);
    }
    void forget(SoundId sound) override { pageForgetSound(sound); }
};

class WebStorage final : public Storage {
public:
    std::vector<std::string> names() override {
        pageStoredNames();
        const std::string list = web::takeFromInbox();
        std::vector<std::string> names;
        for (const std::string_view name : split(list, '/')) {
            if (!name.empty()) names.emplace_back(name);
        }
        return names;
    }

    Result<std::optional<std::string>> read(std::string_view name) override {
        const int found = pageRead(name);
        if (found < 0) return Error{web::takeFromInbox()};
        return found > 0 ? std::optional(web::takeFromInbox()) : std::nullopt;
    }

    Result<> write(std::string_view name, std::string_view bytes) override {
        return outcome(pageWrite(name, bytes));
    }
    Result<> remove(std::string_view name) override { return outcome(pageRemove(name)); }

private:
    static Result<> outcome(bool done) {
        if (done) return {};
        return Error{web::takeFromInbox()};
    }
};

class WebHost final : public Host {
public:
    WebHost() { web::connection().graphics = &graphics_; }

    void attach(Client& client) override {
        web::connection().client = &client;
        pageAttach();
    }
    void run() override { pageRun(); }

    Graphics& graphics() override { return graphics_; }

    void load(const LoadRequest& request) override {
        pageLoad(request.id, request.kind, request.path, request.texture, request.smooth, request.family,
                 request.bold, request.clearColor);
    }

    float measureText(const TextLine& line) override {
        pageUseFont(line.family, line.size, line.bold, line.rightToLeft);
        return pageMeasureText(line.text);
    }
    void paintText(const TextLine& line, TextureId texture, const Rect& area, Vec2 origin) override {
        pageUseFont(line.family, line.size, line.bold, line.rightToLeft);
        pagePaintText(line.text, line.outline, line.color, texture, area, origin.x, origin.y);
    }

    void request(Request request, std::string_view text, std::string_view data) override {
        pageRequest(static_cast<int>(request), text, data);
    }

    double unixTime() override { return pageUnixTime(); }
    int utcOffset() override { return pageUtcOffset(); }
    double steadyTime() override { return pageSteadyTime(); }

private:
    web::WebGraphics graphics_;
};

} // namespace

Speaker& Host::speaker() {
    static WebSpeaker speaker;
    web::connection().mp3Rate = mp3Rate;
    web::connection().withoutPadding = withoutPadding;
    return speaker;
}

Storage& Host::storage() {
    static WebStorage storage;
    return storage;
}

void Host::editText(std::string_view text, const Rect& area, TextEntryKind kind) {
    pageEditText(text, area, kind.numeric, kind.secret);
}

int Host::alphaAt(std::string_view path, Vec2 place) {
    return pageAlphaAt(path, place.x, place.y);
}

void Host::mirror(std::span<const AccessNode> nodes) {
    // What the page has, so that it is sent only what differs.
    static std::vector<AccessNode> mirrored;
    mirrored.resize(nodes.size());
    for (std::size_t index = 0; index < nodes.size(); ++index) {
        const AccessNode& node = nodes[index];
        if (node == mirrored[index]) continue;
        mirrored[index] = node;
        pageMirrorNode(index, node.id, node.parent, static_cast<int>(node.role), node.label, node.text,
                       node.bounds, node.value, node.disabled, node.focused);
    }
    pageMirror(nodes.size());
}

Result<std::unique_ptr<Host>> openWebHost(const HostOptions& options,
                                          std::span<const std::string> parameters) {
    std::string names;
    for (const std::string& name : parameters) names += concat(name, '&');
    std::unique_ptr<Host> host = std::make_unique<WebHost>();
    if (!pageOpen(options.id, options.title, options.mount, options.size.x, options.size.y,
                  options.background, names)) {
        return Error{concat("the page has no element \"", options.mount, "\" to mount the game in")};
    }
    return host;
}

} // namespace skiff::platform
