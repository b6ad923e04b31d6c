#include "devtools/changed_assets.hpp"

#include "formats/source_text.hpp"
#include "render/gpu.hpp"

#include <algorithm>

namespace skiff::detail {

void ChangedAssets::add(std::string_view path) {
    Fetcher& fetcher = context_.fetcher;
    for (const auto& entry : fetcher.entries()) {
        if (resolvePath("", entry->request.path) != path) continue;
        // Bytes, and files that failed or were unloaded, are fetched whenever a run asks for them.
        const bool kept = entry->request.kind != platform::LoadRequest::Bytes && entry->result.error.empty();
        needsReplay_ = needsReplay_ || !kept || entry->request.kind != platform::LoadRequest::Image;
        if (!kept) continue;
        refetches_.push_back({entry.get(), entry->result.size});
        fetcher.forget(*entry);
        fetcher.fetch(entry->request);
    }
}

ChangedAssets::Outcome ChangedAssets::poll() {
    if (!std::ranges::all_of(refetches_, [](const Refetch& file) { return file.entry->done; }))
        return Outcome::Nothing;
    const std::vector<Refetch> arrived = std::exchange(refetches_, {});
    const bool resized = std::ranges::any_of(
        arrived, [](const Refetch& file) { return file.entry->result.size != file.sizeBefore; });
    if (std::exchange(needsReplay_, false) || resized) return Outcome::NeedsReplay;
    if (arrived.empty()) return Outcome::Nothing;
    context_.device.changed = true;
    // Canvases and cached groups keep what was drawn with the old pictures.
    const bool copied = context_.device.resources && !Gpu::of(context_.device).ownedTextures().empty();
    return copied ? Outcome::NeedsReplay : Outcome::Shown;
}

} // namespace skiff::detail
