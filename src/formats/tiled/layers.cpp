#include "formats/decimal.hpp"
#include "formats/tiled/compression.hpp"
#include "formats/tiled/map_builder.hpp"

#include <skiff/core/bytes.hpp>

#include <algorithm>

namespace skiff::detail {
namespace {

/// With the budget, this allows 8 million cells: each is kept in 8 bytes, and may pass through 8 more.
constexpr std::size_t cellWeight = 16;

Color multiplied(Color a, Color b) {
    const auto mix = [](int x, int y) { return static_cast<std::uint8_t>((x * y + 127) / 255); };
    return {mix(a.r, b.r), mix(a.g, b.g), mix(a.b, b.b), mix(a.a, b.a)};
}

std::uint32_t wordAt(std::string_view bytes, std::size_t index) {
    std::uint32_t word = 0;
    for (std::size_t i = 4; i > 0; --i)
        word = word << 8 | static_cast<unsigned char>(bytes[4 * index + i - 1]);
    return word;
}

/// Like Tiled, keeps of an infinite layer the blocks of 16 by 16 cells that have tiles, whatever its chunks
/// were.
void dropEmptyBlocks(MapLayer& layer) {
    Rect used;
    layer.tiles.forEachCell([&](Vec2i at) {
        if (!layer.tiles[at]) return;
        const Vec2i cell = at + layer.firstCell;
        const Rect block = Rect::at(toVec2({cell.x & ~15, cell.y & ~15}), {16, 16});
        used = used.empty() ? block : enclosing(used, block);
    });
    used = intersection(used, Rect::at(toVec2(layer.firstCell), toVec2(layer.tiles.size())));
    const Vec2i first = toCell(used.position());
    Grid<Tile> kept(toCell(used.size()));
    kept.forEachCell([&](Vec2i at) { kept[at] = layer.tile(first + at); });
    layer.firstCell = first;
    layer.tiles = std::move(kept);
}

} // namespace

void MapBuilder::readLayers(const Json& list, const MapLayer& group, std::vector<MapLayer>& layers) {
    for (const Json& source : list.items()) {
        if (!spend(source, 512 + group.group.size())) return;
        MapLayer layer;
        layer.name = source["name"].text();
        place_ = concat("layer \"", layer.name, "\": ");
        layer.type = source["class"].text();
        layer.group = group.group;
        layer.properties = copyOf(source, group.properties);
        addProperties(source, source["properties"], layer.properties);
        addDefaults(source, layer.type, "layer", layer.properties);
        completeClassValues(source, layer.properties);
        layer.visible = group.visible && flagIn(source["visible"], true);
        layer.alpha = group.alpha * std::clamp(real(source, "opacity", 1), 0.0F, 1.0F);
        layer.tint = multiplied(group.tint, colorIn(source["tintcolor"]).value_or(colors::white));
        layer.offset = group.offset + point(source, "offsetx", "offsety");
        layer.parallax = group.parallax * point(source, "parallaxx", "parallaxy", {1, 1});
        // Like Tiled, take an unknown mode as none.
        const int blend = placeIn(blendNames, source["mode"].text());
        layer.blend = blend > 0 ? static_cast<MapLayer::Blend>(blend) : group.blend;

        const std::string_view type = source["type"].text();
        if (type == "group") {
            layer.group = concat(layer.group, layer.group.empty() ? "" : "/", layer.name);
            readLayers(source["layers"], layer, layers);
            continue;
        }
        if (type == "tilelayer") {
            readCells(source, layer);
            layer.tileSize = point(source, "tilewidth", "tileheight");
            if (layer.tileSize != Vec2{} && std::min(layer.tileSize.x, layer.tileSize.y) < 0.01F)
                fail(source, "its cells have no size");
            readLayers(source["overlays"], {}, layer.overlays);
        } else if (type == "objectgroup") {
            layer.kind = MapLayer::Kind::Objects;
            layer.sortByY = source["draworder"].text() != "index";
            readObjects(source, true, layer.objects);
        } else if (type == "imagelayer") {
            MapPicture picture = builtPicture(path_, source["image"].text());
            layer.kind = MapLayer::Kind::Image;
            layer.image = std::move(picture.path);
            layer.frame = std::move(picture.frame);
            layer.clearColor = colorIn(source["transparentcolor"]);
            // Before Tiled 0.15, XML had these in place of the offset.
            if (source.has("@line") && !source.has("offsetx"))
                layer.offset = group.offset + point(source, "x", "y");
            layer.repeatX = flagIn(source["repeatx"]);
            layer.repeatY = flagIn(source["repeaty"]);
        } else {
            fail(source, concat("unknown type \"", type, '"'));
        }
        layers.push_back(std::move(layer));
    }
}

Rect MapBuilder::areaOfChunk(const Json& chunk) {
    constexpr int far = 1'000'000;
    const Vec2i corner{whole(chunk, "x", -far, far), whole(chunk, "y", -far, far)};
    const Vec2i size{whole(chunk, "width", 0, far, map_.size.x), whole(chunk, "height", 0, far, map_.size.y)};
    return Rect::at(toVec2(corner), toVec2(size));
}

void MapBuilder::readCells(const Json& source, MapLayer& layer) {
    const bool infinite = source.has("chunks") || flagIn(reader_.files()[0].document["infinite"]);
    const std::span<const Json> chunks = infinite ? source["chunks"].items() : std::span(&source, 1);
    Rect area;
    double cells = 0;
    for (const Json& chunk : chunks) {
        const Rect own = areaOfChunk(chunk);
        area = &chunk == chunks.data() ? own : enclosing(area, own);
        cells += static_cast<double>(own.width) * own.height;
    }
    // Chunks may lie far apart, or on top of each other.
    cells = std::max(cells, static_cast<double>(area.width) * area.height);
    if (cells > 8e6) return fail(source, "it spans more than 8 million cells");
    if (!spend(source, static_cast<std::size_t>(cells) * cellWeight)) return;
    layer.firstCell = toCell(area.position());
    layer.tiles = Grid<Tile>(toCell(area.size()));
    for (const Json& chunk : chunks) readChunk(chunk, source, layer);
    if (infinite) dropEmptyBlocks(layer);
}

std::string MapBuilder::decodeCells(const Json& chunk, const Json& source, std::size_t count) {
    auto bytes = decodeBase64(chunk["data"].text());
    if (!bytes) fail(chunk, "the Base64 data is damaged");
    if (failed()) return {};
    const std::string_view method = source["compression"].text();
    if (method.empty()) return *std::move(bytes);
    auto unpacked = decompress(*bytes, method, 4 * count);
    if (unpacked) return *std::move(unpacked);
    fail(chunk, unpacked.error().message);
    return {};
}

void MapBuilder::readChunk(const Json& chunk, const Json& source, MapLayer& layer) {
    const Rect area = areaOfChunk(chunk);
    const Vec2i corner = toCell(area.position()) - layer.firstCell;
    const auto width = static_cast<std::size_t>(area.width);
    const std::size_t count = width * static_cast<std::size_t>(area.height);
    std::size_t found = 0;
    const auto put = [&](double id) {
        if (found < count && !failed()) {
            layer.tiles[corner + Vec2i{static_cast<int>(found % width), static_cast<int>(found / width)}] =
                tileOf(chunk, id);
        }
        ++found;
    };

    const std::string_view encoding = source["encoding"].text("csv");
    if (chunk["data"].type() != Json::Type::Text) {
        for (const Json& id : chunk["data"].items()) put(numberIn(id).value_or(0.5));
    } else if (encoding == "base64") {
        const std::string bytes = decodeCells(chunk, source, count);
        for (std::size_t i = 0; i < bytes.size() / 4; ++i) put(wordAt(bytes, i));
    } else if (encoding == "csv") {
        for (std::string_view text = trimmed(chunk["data"].text()); !text.empty() && !failed();) {
            const auto id = popDecimal(text);
            if (!id) return fail(chunk, concat("cell ", found + 1, " is not a number"));
            put(*id);
            text = trimmed(text);
            if (text.starts_with(',')) text = trimmed(text.substr(1));
        }
    } else {
        fail(source, concat("unknown encoding \"", encoding, '"'));
    }
    if (found != count) fail(chunk, concat("it has ", found, " cells, but its size needs ", count));
}

} // namespace skiff::detail
