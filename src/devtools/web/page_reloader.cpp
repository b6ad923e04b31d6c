// The reloader in a page. web/host/reload.js is the other side.

#include "devtools/reloader.hpp"
#include "platform/web/bridge.hpp"

/// Whether the page came from the development server, which then calls `skiffBeginRun`.
extern "C" bool pageFindServer();

namespace skiff::detail {
namespace {

Reloader*& pageReloader() {
    static Reloader* one = nullptr; // NOLINT(cppcoreguidelines-avoid-non-const-global-variables)
    return one;
}

} // namespace

void addReloader(App& app) {
    if (!pageFindServer()) return;
    auto reloader = std::make_unique<Reloader>(app);
    pageReloader() = reloader.get();
    app.addTool(std::move(reloader));
}

// Those that take bytes find them in the inbox.
extern "C" {

[[gnu::used]] void skiffBeginRun(bool crashed) {
    pageReloader()->begin(platform::web::takeFromInbox(), crashed);
}

[[gnu::used]] void skiffAssetsChanged() {
    pageReloader()->assetsChanged(platform::web::takeFromInbox());
}

[[gnu::used]] bool skiffReplaying() {
    return pageReloader()->replaying();
}

[[gnu::used]] const std::string_view* skiffLeaveRun() {
    return platform::web::handOver(pageReloader()->leave());
}
}

} // namespace skiff::detail
