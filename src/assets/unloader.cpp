// Frees the assets that nobody holds.

#include "assets/sheet.hpp"
#include "audio/sound_bank.hpp"
#include "core/sort.hpp"
#include "render/gpu.hpp"

#include <skiff/core/strings.hpp>

#include <algorithm>
#include <functional>

namespace skiff {

namespace detail {

class Unloader {
public:
    explicit Unloader(AssetStore& store) : store_(store) {}

    void sweep() {
        store_.holdersChanged = false;
        for (const auto& load : store_.loads_) {
            const bool busy = load->state == Load::State::Busy;
            // What is on its way is judged once it has come.
            if (isHeld(load->holding) || busy) keep(load->holding);
            store_.holdersChanged = store_.holdersChanged || busy;
            for (Load::Former& former : load->formers_) {
                if (isHeld(former.holding)) keep(former.holding);
            }
        }
        sortItems(kept_, std::less<>());
        sortItems(keptFiles_, std::less<>());
        for (const auto& load : store_.loads_) {
            if (load->kind == AssetKind::Font) continue;
            if (load->state == Load::State::Done && release(load->kind, load->holding, load->asset)) {
                load->state = Load::State::Idle;
                std::erase(store_.batch_, load.get());
                if (load->kind == AssetKind::Sound) store_.sounds.remove(load->key);
            }
            for (Load::Former& former : load->formers_) release(load->kind, former.holding, former.asset);
            std::erase_if(load->formers_, [](const Load::Former& former) { return !former.asset; });
        }
    }

private:
    static bool isHeld(Load::Holding& holding) {
        std::erase_if(holding.holders, [](const Owner& holder) { return !holder.alive(); });
        return holding.permanent || !holding.holders.empty();
    }

    void keep(const Load::Holding& holding) {
        kept_.push_back(&holding);
        keptFiles_.insert(keptFiles_.end(), holding.files.begin(), holding.files.end());
        for (const Load* part : holding.parts) keep(part->holding);
    }

    /// Returns whether it was unloaded just now.
    bool release(AssetKind kind, Load::Holding& holding, std::unique_ptr<Asset>& asset) {
        if (holding.refetch || std::ranges::binary_search(kept_, &holding)) return false;
        for (const Fetcher::Entry* file : holding.files) {
            if (!std::ranges::binary_search(keptFiles_, file)) free(*file);
        }
        if (kind == AssetKind::Sheet) static_cast<Sheet&>(*asset).pixels.reset();
        if (kind == AssetKind::Sheet || kind == AssetKind::BitmapFont || kind == AssetKind::Shader) {
            holding.refetch = refetchImages;
        } else {
            asset.reset();
            holding = {};
        }
        return true;
    }

    void free(const Fetcher::Entry& file) const {
        if (!file.done || !file.result.error.empty()) return;
        if (file.request.kind == platform::LoadRequest::Image)
            Gpu::of(store_.device).freeTexture(file.request.texture);
        if (file.request.kind == platform::LoadRequest::Sound)
            store_.fetcher_.host().speaker().forget(file.request.id);
        store_.fetcher_.forget(file);
    }

    static void refetchImages(Load& load) {
        for (const Fetcher::Entry* file : load.holding.files) {
            if (file->request.kind != platform::LoadRequest::Image) continue;
            load.fetch(file->request, [&load](const Fetcher::Entry& entry) {
                Gpu::of(load.store.device).noteChange(entry.request.texture);
            });
        }
        load.await({}, [&load] { load.holding.refetch = {}; });
    }

    AssetStore& store_;
    std::vector<const Load::Holding*> kept_;
    std::vector<const Fetcher::Entry*> keptFiles_;
};

void AssetStore::startUnloading() {
    sweep_ = [](AssetStore& store) { Unloader(store).sweep(); };
}

void AssetStore::unload(std::string_view key) {
    std::vector<std::string_view> known;
    for (const auto& load : loads_) {
        known.emplace_back(load->key);
        if (load->key != key) continue;
        load->holding.permanent = false;
        load->holding.holders.clear();
        for (Load::Former& former : load->formers_) {
            former.holding.permanent = false;
            former.holding.holders.clear();
        }
    }
    if (std::ranges::count(known, key) == 0)
        warnings.add(concat("There is ", unknownName("asset", key, known)));
    startUnloading();
    sweep_(*this);
}

} // namespace detail

void Assets::unload(std::string_view key) {
    store_->unload(key);
}

} // namespace skiff
