#pragma once

#include "platform/host.hpp"

#include <skiff/core/grid.hpp>
#include <skiff/core/result.hpp>

#include <memory>
#include <string>
#include <vector>

namespace skiff::platform {

/// A host with no window, loudspeaker or real clock, for tests and command lines. Loads end inside `load`.
/// Storage is in memory unless HostOptions::dataFolder is set. Several may be open in one thread.
class HeadlessHost : public Host {
public:
    struct SeenRequest {
        Request request;
        std::string text;
        std::string data;
    };

    struct TextEntry {
        std::string text;
        /// Empty while nothing is being edited.
        Rect area;
        TextEntryKind kind;
    };

    /// What the game did that a player would have noticed. Lists keep at least their latest 1,000 entries.
    struct Seen {
        std::vector<SeenRequest> requests;
        std::vector<AccessNode> mirror;
        TextEntry textEntry;
        /// The paths that the sounds were loaded from, in the order they started. Noting one allocates
        /// nothing, so that tests can count a game's own allocations.
        std::vector<std::string_view> sounds;
        /// The calls of `measureText` and `paintText`.
        int textsMeasured = 0;
        int textsPainted = 0;
    };

    /// With `drawing`, frames are drawn by OpenGL off the screen. Without it, nothing is drawn and no GL is
    /// needed, but text still has its true width.
    static Result<std::unique_ptr<HeadlessHost>> open(const HostOptions& options, bool drawing);

    /// The last frame, with straight alpha; empty if none was drawn.
    virtual Grid<Color> screenshot() = 0;

    Seen seen;
    /// What `unixTime` gives: noon in UTC on 1 January 2025, until a test changes it.
    double date = 1'735'732'800;
};

} // namespace skiff::platform
