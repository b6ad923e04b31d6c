#include "assets/asset_store.hpp"
#include "audio/sound_bank.hpp"
#include "render/text_cache.hpp"

#include <skiff/assets/assets.hpp>
#include <skiff/assets/loader.hpp>
#include <skiff/core/strings.hpp>
#include <skiff/formats/json.hpp>

#include <algorithm>

namespace skiff {

using detail::AssetKind;
using detail::Fetcher;
using detail::Load;
using platform::LoadRequest;

namespace {

template <class T>
struct Holder final : detail::Asset {
    T value;
};

Load::Job fontJob(std::string_view family, std::string_view path, std::string_view boldPath) {
    return [family = std::string(family), regular = std::string(path),
            heavy = std::string(boldPath)](Load& load) {
        for (const bool bold : {false, true}) {
            if (bold && heavy.empty()) break;
            load.fetch(
                {.kind = LoadRequest::Font, .path = bold ? heavy : regular, .family = family, .bold = bold},
                [&store = load.store](const Fetcher::Entry&) { store.text.clear(); });
        }
        load.await({}, [&store = load.store] { ++store.fontsLoaded; });
    };
}

} // namespace

void Loader::request(AssetKind kind, std::string_view key, std::string_view source, Load::Job job) const {
    Load::Holding& holding = store_->load(kind, key, source, std::move(job)).holding;
    holding.permanent = holding.permanent || !holder_;
    if (holder_ && std::ranges::count(holding.holders, *holder_) == 0) holding.holders.push_back(*holder_);
}

void Loader::font(std::string_view key, std::string_view path, std::string_view boldPath) {
    store_->text.metrics.expectFont(key);
    request(AssetKind::Font, key, {}, fontJob(key, path, boldPath));
}

void Loader::fontPart(std::string_view key, std::string_view path, std::string_view boldPath) {
    request(AssetKind::Font, path, {}, fontJob(key, path, boldPath));
}

void Loader::sound(std::string_view key, std::string_view path) {
    // A page can read sound files only once it has been asked for its speaker.
    store_->sounds.speaker();
    request(AssetKind::Sound, key, path, [path = std::string(path)](Load& load) {
        load.fetch({.kind = LoadRequest::Sound, .path = path}, [&load](const Fetcher::Entry& entry) {
            const double seconds =
                static_cast<double>(entry.result.size.x) / std::max(entry.result.size.y, 1);
            load.await({}, [&load, sound = entry.request.id, seconds] {
                load.store.sounds.add(load.key, sound, seconds);
            });
        });
    });
}

void Loader::music(std::string_view key, std::string_view path) {
    store_->sounds.expect(key);
    later([key = std::string(key), path = std::string(path)](Loader& load) { load.sound(key, path); });
}

void Loader::later(Function<void(Loader&)> ask) {
    store_->loadLast([loader = *this, ask = std::move(ask)]() mutable {
        if (!loader.holder_ || loader.holder_->alive()) ask(loader);
    });
}

void Loader::text(std::string_view key, std::string_view path) {
    request(AssetKind::Text, key, path, [path = std::string(path)](Load& load) {
        load.fetchBytes(path, [&load, path](std::string_view bytes) {
            DecodedText file = decodeTextFile(bytes, path);
            if (!file.warning.empty()) load.store.warnings.add(std::move(file.warning));
            load.make<Holder<std::string>>().value = std::move(file.text);
        });
    });
}

void Loader::bytes(std::string_view key, std::string_view path) {
    request(AssetKind::Text, key, concat(path, "\nundecoded"), [path = std::string(path)](Load& load) {
        load.fetchBytes(path,
                        [&load](std::string_view bytes) { load.make<Holder<std::string>>().value = bytes; });
    });
}

void Loader::json(std::string_view key, std::string_view path) {
    request(AssetKind::Json, key, path, [path = std::string(path)](Load& load) {
        load.fetchBytes(path, [&load, &path](std::string_view bytes) {
            Result<Json> json = parseJson(bytes, path);
            if (!json) return load.fail(json.error());
            load.make<Holder<Json>>().value = std::move(*json);
        });
    });
}

void Loader::expectZoom(float zoom) {
    store_->zoom = zoom;
}

bool Loader::busy() const {
    return std::ranges::count(store_->batch(), Load::State::Busy, &Load::state) > 0;
}

float Loader::progress() const {
    return detail::shareDone(store_->batch());
}

std::span<const Error> Loader::errors() const {
    return store_->errors();
}

void Loader::retry() {
    store_->retry();
}

bool Assets::has(std::string_view key) const {
    return store_->has(key);
}

std::string_view Assets::text(std::string_view key) const {
    const auto* asset = static_cast<Holder<std::string>*>(store_->find(AssetKind::Text, key, "text file"));
    return asset != nullptr ? std::string_view(asset->value) : std::string_view();
}

const Json& Assets::json(std::string_view key) const {
    static const Json none;
    const auto* asset = static_cast<Holder<Json>*>(store_->find(AssetKind::Json, key, "JSON file"));
    return asset != nullptr ? asset->value : none;
}

} // namespace skiff
