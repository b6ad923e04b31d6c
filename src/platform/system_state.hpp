#pragma once

#include "platform/host.hpp"
#include "platform/journal.hpp"

#include <skiff/platform/system.hpp>

namespace skiff::detail {

/// What the host has told a game about its surroundings.
struct SystemState {
    platform::Host& host;
    Journal& journal;

    std::string languages;
    int preferences = 0;
    std::optional<bool> reducedMotion;
    std::string query;
    std::string address;
    bool quitting = false;
    bool wantsRecording = false;

    /// Takes an event of any type, and emits the signal of `system` that belongs to it.
    void apply(const Event& event, System& system);
    /// Passes a request on, except from a replay, which must leave the clipboard and the rest alone.
    void request(platform::Request request, std::string_view text = {}, std::string_view data = {});
};

/// "a=1&b=2", percent-encoded.
std::string toQuery(const std::vector<Parameter>& parameters);

} // namespace skiff::detail
