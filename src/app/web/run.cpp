#include "app/app.hpp"
#include "platform/web/web_host.hpp"

#include <skiff/app/run.hpp>

namespace skiff {

int run(const Config& config, SceneFactory firstScene, int /*argc*/, char** /*argv*/) {
    const Result<> valid = detail::check(config);
    auto host =
        valid ? platform::openWebHost(detail::hostOptionsOf(config), config.parameters) : valid.error();
    if (!host) {
        detail::printError(host.error().message);
        return 1;
    }
    // The page calls into both long after this has returned, until it closes, so neither is ever destroyed.
    platform::Host* page = host->release();
    detail::addDevTools(*new detail::App(*page, config, std::move(firstScene), {}));
    page->run();
    return 0;
}

} // namespace skiff
