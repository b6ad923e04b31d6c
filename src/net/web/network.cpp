// The network of a page; web/host/net.js is its other side.

#include "net/outside.hpp"
#include "platform/web/bridge.hpp"

extern "C" {
void pageFetch(int channel, PageText method, PageText url, PageText headers, PageText body, int timeout,
               std::size_t limit, bool followsRedirects);
void pageConnect(int channel, PageText url, bool keepsRunning);
void pageCallScript(int channel, PageText name, PageText argument);
void pageCallPortal(int channel, PageText name);
void pageListen(int channel);
void pageSend(int channel, PageText bytes, bool text);
/// -1 for nothing; else the kind, and 8 times the status. The bytes and headers are in the inbox.
int pageTake(int channel);
void pageCloseChannel(int channel);
void pageOpenLink(PageText url);
void pageNetSetting(int setting);
void pageRandomBytes(std::size_t count);
}

namespace skiff {

std::shared_ptr<platform::Network> detail::openNetwork(platform::Host& /*host*/) {
    return std::make_shared<platform::Network>();
}

namespace platform {

void Network::fetch(int channel, const HttpJob& job) {
    pageFetch(channel, job.method, job.url, job.headers, job.body, job.timeoutMilliseconds, job.limit,
              job.followsRedirects);
}

void Network::connect(int channel, std::string_view url, bool keepsRunning) {
    pageConnect(channel, url, keepsRunning);
}

void Network::call(int channel, Callee callee, std::string_view name, std::string_view argument) {
    if (callee == Callee::Portal) return pageCallPortal(channel, name);
    pageCallScript(channel, name, argument);
}

void Network::listen(int channel) {
    pageListen(channel);
}

void Network::send(int channel, std::string_view bytes, bool text) {
    pageSend(channel, bytes, text);
}

std::optional<Arrival> Network::take(int channel) {
    const int head = pageTake(channel);
    if (head < 0) return std::nullopt;
    return Arrival{static_cast<Arrival::Kind>(head % 8), head / 8, web::takeFromInbox(0),
                   web::takeFromInbox(1)};
}

void Network::close(int channel) {
    pageCloseChannel(channel);
}

void Network::openLink(std::string_view url) {
    pageOpenLink(url);
}

std::string Network::setting(NetSetting setting) {
    pageNetSetting(static_cast<int>(setting));
    return web::takeFromInbox();
}

std::string Network::randomBytes(std::size_t count) {
    pageRandomBytes(count);
    return web::takeFromInbox();
}

} // namespace platform
} // namespace skiff
