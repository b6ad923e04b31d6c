// The part of Net that deals in links and rooms.

#include "net/outside.hpp"

#include <skiff/core/strings.hpp>
#include <skiff/net/net.hpp>

namespace skiff {

void Net::openLink(std::string_view url) const {
    detail::Outside& outside = detail::Outside::of(stage_);
    const std::string start = asciiLowerCase(url.substr(0, 8));
    // Others, such as file: and javascript:, run things.
    if (start != "https://" && !start.starts_with("http://") && !start.starts_with("mailto:")) {
        return outside.services().warnings.add(
            concat("openLink takes a link that starts with https://, http:// or mailto:, not \"", url, '"'));
    }
    if (const auto network = outside.network()) network->openLink(url);
}

std::string Net::relay() const {
    return detail::Outside::of(stage_).setting(platform::NetSetting::Relay);
}

std::string Net::newRoom() const {
    detail::Outside& outside = detail::Outside::of(stage_);
    outside.services().journal.note(detail::Journal::Address);
    return encodeBase64(outside.randomBytes(16));
}

} // namespace skiff
