#pragma once

#include "platform/host.hpp"
#include "render/key_table.hpp"

#include <memory>
#include <vector>

namespace skiff::detail {

/// The files that the host has been asked for. It outlives a run, so a replay that starts over decodes
/// nothing.
class Fetcher {
public:
    struct Entry {
        platform::LoadRequest request;
        platform::LoadResult result;
        bool done = false;
    };

    explicit Fetcher(platform::Host& host) : host_(&host) {}

    /// Asks the host for a file, unless it has come or is on its way. The fetcher chooses `id` and `texture`.
    const Entry& fetch(platform::LoadRequest request);
    void deliver(platform::LoadResult result);
    /// Notes that the host no longer has a file, so that it is fetched anew.
    void forget(const Entry& entry) { deliver({.id = entry.request.id, .error = "it was unloaded"}); }
    /// The path of the image that a texture came from; empty if it came from none.
    std::string_view pathOf(platform::TextureId texture) const;
    const std::vector<std::unique_ptr<Entry>>& entries() const { return entries_; }
    platform::Host& host() const { return *host_; }

private:
    platform::Host* host_;
    std::vector<std::unique_ptr<Entry>> entries_;
    KeyTable ids_;
    int textures_ = 0;
};

} // namespace skiff::detail
