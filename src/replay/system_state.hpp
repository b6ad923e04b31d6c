#pragma once

#include "platform/host.hpp"
#include "replay/journal.hpp"

#include <skiff/platform/system.hpp>

namespace skiff::detail {

/// What the host has told a game about its surroundings.
struct SystemState {
    platform::Host& host;
    Journal& journal;

    std::string languages;
    int preferences = 0;
    std::optional<bool> reducedMotion;
    bool inBrowser = false;
    /// As the host last gave them; unknown in a replay. A game reads them through the journal.
    std::string query;
    std::string address;
    /// Counts the Location events.
    int locations = 0;
    /// What the game has put in the query's place since the last of them.
    std::optional<std::string> ownQuery;
    int backSteps = 0;
    /// The tick of the latest Rigged event.
    int riggedAt = -1;
    bool quitting = false;
    bool wantsRecording = false;
    RecordingWords recordingWords;

    /// Takes an event of any type, and emits the signal of `system` that belongs to it.
    void apply(const Event& event, System& system);
    /// Passes a request on, except from a replay, which must leave the clipboard and the rest alone.
    void request(platform::Request request, std::string_view text = {}, std::string_view data = {});
    /// Lets a secret into the game. The recording learns only whether it is empty.
    Secret admit(const Hasher& question, std::string_view text);
};

/// What a secret that is not empty shows, and what it holds in a replay.
inline constexpr std::string_view secretStandIn = "••••••••";

/// "a=1&b=2", percent-encoded.
std::string toQuery(const std::vector<Parameter>& parameters);

/// Says what a recording holds. `contents` has bits of Journal::Content.
std::string describeRecording(unsigned contents, bool full, const RecordingWords& words);

} // namespace skiff::detail
