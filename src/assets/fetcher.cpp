#include "assets/fetcher.hpp"

#include "render/device.hpp"

#include <skiff/core/hasher.hpp>

#include <algorithm>

namespace skiff::detail {
namespace {

/// A file keeps its number when it is unloaded, so that its frames show it again once it is back.
constexpr int mostImages = 60000;

} // namespace

const Fetcher::Entry& Fetcher::fetch(platform::LoadRequest request) {
    std::uint32_t& id = ids_[Hasher()
                                 .add(request.path, request.kind, request.family, request.bold,
                                      request.use.kind, request.use.channel)
                                 .value()];
    const bool fresh = id == 0;
    if (fresh) {
        id = static_cast<std::uint32_t>(entries_.size() + 1);
        request.id = static_cast<int>(id);
        if (request.kind == platform::LoadRequest::Image) {
            request.texture =
                static_cast<platform::TextureId>(firstImageTexture + std::min(textures_++, mostImages));
        }
        entries_.push_back(std::make_unique<Entry>(Entry{std::move(request)}));
    }
    Entry& entry = *entries_[id - 1];
    // Bytes are read anew each time, since the file may have been mended or edited.
    const bool kept = entry.result.error.empty() && entry.request.kind != platform::LoadRequest::Bytes;
    if (!fresh && (!entry.done || kept)) return entry;
    entry.done = false;
    if (entry.request.texture == firstImageTexture + mostImages) {
        deliver(
            {.id = entry.request.id, .error = "a game may load at most 60,000 different images in one run"});
    } else {
        host_->load(entry.request);
    }
    return entry;
}

std::string_view Fetcher::pathOf(platform::TextureId texture) const {
    for (const auto& entry : entries_) {
        if (entry->request.kind == platform::LoadRequest::Image && entry->request.texture == texture)
            return entry->request.path;
    }
    return {};
}

void Fetcher::deliver(platform::LoadResult result) {
    if (result.id < 1 || result.id > std::ssize(entries_)) return;
    Entry& entry = *entries_[static_cast<std::size_t>(result.id - 1)];
    entry.result = std::move(result);
    entry.done = true;
}

} // namespace skiff::detail
