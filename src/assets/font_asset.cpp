#include "assets/font_asset.hpp"

#include "formats/editors_files.hpp"
#include "formats/packed.hpp"

#include <skiff/assets/loader.hpp>

namespace skiff {
namespace {

void readFont(detail::Load& load, std::string_view bytes, std::string_view path) {
    const auto read =
        detail::readsEditorsFiles ? detail::parseBitmapFont : detail::unpack<detail::BitmapFont>;
    Result<detail::BitmapFont> font = read(bytes, path);
    if (!font) return load.fail(font.error());
    auto& asset = load.make<detail::FontAsset>();
    asset.key = load.key;
    asset.font = std::move(*font);
    // A site that is offline may answer with the font at another density, which its pages' names then give.
    const std::string first = asset.font.pages.empty() ? "" : asset.font.pages[0].image;
    const float ofPage = detail::AssetStore::scaleOf(first.substr(0, first.rfind('_')) + '.');
    asset.scale = ofPage > 1 ? ofPage : detail::AssetStore::scaleOf(path);
    asset.pages.resize(asset.font.pages.size());
    for (std::size_t page = 0; page < asset.pages.size(); ++page) {
        const detail::FontPage& source = asset.font.pages[page];
        const auto keep = [&frame = asset.pages[page]](const detail::Fetcher::Entry& entry) {
            frame = detail::LoadedImage{entry.request.texture, toVec2(entry.result.size)}.whole();
        };
        load.fetch({.kind = platform::LoadRequest::Image, .path = source.image, .use = source.use}, keep,
                   source.fallback);
    }
}

} // namespace

void Loader::bitmapFont(std::string_view key, std::string_view path) {
    request(detail::AssetKind::BitmapFont, key, path, [path = std::string(path)](detail::Load& load) {
        const std::string chosen = load.store.resolutionOf(path);
        load.fetchBytes(chosen, [&load, chosen](std::string_view bytes) { readFont(load, bytes, chosen); });
    });
}

} // namespace skiff
