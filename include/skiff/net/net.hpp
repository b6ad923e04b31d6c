#pragma once

#include <skiff/net/http.hpp>
#include <skiff/net/socket.hpp>
#include <skiff/nodes/stage.hpp>

#include <string>
#include <string_view>

namespace skiff {

/// Servers and links: `use<Net>()`. Every answer is recorded, and a replay sends nothing. Link `Skiff::Net`.
///
/// A request that a replay began fails when live play takes over, and such a socket closes.
class Net final : public Extension {
public:
    explicit Net(Stage& stage) : stage_(stage) {}

    /// `url` starts with https:// or http://. On the web it may be relative to the page.
    HttpRequest get(std::string_view url) const { return request("GET", url); }
    HttpRequest post(std::string_view url) const { return request("POST", url); }
    HttpRequest request(std::string_view method, std::string_view url) const;

    /// `url` starts with wss:// or ws://. The socket may outlive the scene.
    Socket connect(std::string_view url) const;

    /// Opens an https://, http:// or mailto: link in a new tab or the player's browser. Any other gets a
    /// warning. Browsers allow it only in the tick of a tap or key.
    void openLink(std::string_view url) const;

    /// The relay that the site names, or natively the variable SKIFF_RELAY; empty if there is none.
    std::string relay() const;
    /// The name of a new room for a `Session`: 128 random bits that nobody can guess, even from the seed.
    std::string newRoom() const;

private:
    Stage& stage_;
};

} // namespace skiff
