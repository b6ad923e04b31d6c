#include "assets/sheet.hpp"
#include "formats/editors_files.hpp"
#include "formats/packed.hpp"
#include "formats/tiled/reader.hpp"

#include <skiff/assets/loader.hpp>
#include <skiff/core/strings.hpp>

namespace skiff {
namespace {

using detail::AssetKind;
using detail::AssetStore;
using detail::Load;

struct MapAsset final : detail::Asset {
    TileMap map;
};

/// The pictures of one map. Each is an asset of its own, under its path, so that maps share them.
class Pictures {
public:
    explicit Pictures(AssetStore& store) : store_(&store) {}

    void add(const std::string& path, bool atlas, std::optional<Color> clear) {
        if (path.empty() || (!loads.empty() && loads.back()->key == path)) return;
        if (atlas) Loader(*store_, Owner()).atlas(path, path);
        const int clearColor = clear ? clear->r << 16 | clear->g << 8 | clear->b : -1;
        loads.push_back(
            &store_->load(AssetKind::Sheet, path, {}, [clearColor](Load& load) { fetch(load, clearColor); }));
    }

    std::vector<Load*> loads;

private:
    static void fetch(Load& load, int clearColor) {
        const auto keep = [&load](const detail::Fetcher::Entry& entry) {
            // Tiled counts the pixels of the file that it names, even if that name has "@2x" in it.
            const float scale = AssetStore::scaleOf(entry.request.path) / AssetStore::scaleOf(load.key);
            detail::Sheet& sheet = detail::Sheet::of(load);
            sheet.frames.push_back(
                detail::LoadedImage{entry.request.texture, toVec2(entry.result.size), scale}.whole());
            sheet.indexFrames();
        };
        load.fetch({.kind = platform::LoadRequest::Image,
                    .path = load.store.resolutionOf(load.key),
                    .clearColor = clearColor},
                   keep);
    }

    AssetStore* store_;
};

/// Fetches a map's files as they come to light, and then its pictures.
class MapLoad : public std::enable_shared_from_this<MapLoad> {
public:
    MapLoad(Load& load, std::string_view path) : load_(load), reader_(path) {}

    void fetchFiles() {
        for (; asked_ < reader_.files().size(); ++asked_) {
            load_.fetch({.path = reader_.files()[asked_].path, .tiledMap = asked_ == 0},
                        [self = shared_from_this(), index = asked_](const detail::Fetcher::Entry& entry) {
                            self->take(index, entry.result);
                        });
        }
    }

private:
    void take(std::size_t index, const platform::LoadResult& file) {
        if (const auto supplied = reader_.supply(index, file.bytes); !supplied)
            return load_.fail(supplied.error());
        if (Result<Json> classes = parseJson(file.tiledClasses, {}))
            reader_.offerClasses(*std::move(classes));
        fetchFiles();
        if (++arrived_ < asked_) return;
        Pictures pictures(load_.store);
        for (const auto& image : reader_.images()) {
            pictures.add(image.picture.path, !image.picture.frame.empty(), image.clearColor);
        }
        load_.await(std::move(pictures.loads), [self = shared_from_this()] { self->finish(); });
    }

    void finish() {
        for (auto& image : reader_.images()) {
            if (image.sheet)
                image.size = Assets(load_.store).frame(image.picture.path, image.picture.frame).size();
        }
        Result<TileMap> map = reader_.finish();
        if (!map) return load_.fail(map.error());
        load_.make<MapAsset>().map = *std::move(map);
    }

    Load& load_;
    detail::TiledReader reader_;
    std::size_t asked_ = 0;
    std::size_t arrived_ = 0;
};

/// Keeps a finished map, once its pictures have arrived.
void adoptMap(Load& load, TileMap map) {
    Pictures pictures(load.store);
    for (const TileKind& kind : map.kinds) pictures.add(kind.image, !kind.frame.empty(), kind.clearColor);
    for (const MapLayer& layer : map.layers)
        pictures.add(layer.image, !layer.frame.empty(), layer.clearColor);
    load.await(std::move(pictures.loads), [&load, kept = std::make_shared<TileMap>(std::move(map))] {
        load.make<MapAsset>().map = std::move(*kept);
    });
}

void fetchPackedMap(Load& load, std::string_view path) {
    load.fetch({.path = detail::builtMap(path)}, [&load](const detail::Fetcher::Entry& entry) {
        Result<TileMap> map = detail::unpack<TileMap>(entry.result.bytes, entry.request.path);
        if (!map) return load.fail(map.error());
        adoptMap(load, *std::move(map));
    });
}

} // namespace

void Loader::tileMap(std::string_view key, std::string_view path) {
    request(AssetKind::TileMap, key, path, [path = std::string(path)](Load& load) {
        if (!detail::readsEditorsFiles) return fetchPackedMap(load, path);
        std::make_shared<MapLoad>(load, path)->fetchFiles();
    });
}

void Loader::tileMap(std::string_view key, const TileMap& map) {
    request(AssetKind::TileMap, key, {}, [map](Load& load) { adoptMap(load, map); });
}

const TileMap& Assets::tileMap(std::string_view key) const {
    static const TileMap none;
    const auto* asset = static_cast<MapAsset*>(store_->find(AssetKind::TileMap, key, "tile map"));
    return asset != nullptr ? asset->map : none;
}

} // namespace skiff
