#include "formats/packed.hpp"

#include <skiff/physics/map_tiles.hpp>

#include <cstdint>
#include <cstdlib>

namespace {

constexpr std::string_view plainMap =
    R"(<map orientation="orthogonal" width="2" height="1" tilewidth="8" tileheight="8">
<tileset firstgid="1" source="things.tsx"/><layer><data encoding="csv">2,2684354562</data></layer>
<objectgroup><object template="coin.tx"/></objectgroup></map>)";
constexpr std::string_view plainTileset =
    R"(<tileset tilewidth="8" tileheight="8"><image source="tiles.png" width="16" height="16"/></tileset>)";
constexpr std::string_view plainTemplate =
    R"(<template><tileset firstgid="1" source="things.tsx"/><object gid="1"/></template>)";

void check(std::string_view mapText, std::string_view tileset, std::string_view objectTemplate) {
    const auto map = skiff::readTileMap("map", [&](const std::string& path) {
        return std::string(path == "map" ? mapText : (path.starts_with("coin") ? objectTemplate : tileset));
    });
    if (!map) return;
    for (const skiff::MapLayer& layer : map->layers) {
        for (const skiff::Tile tile : layer.tiles) {
            if (tile && map->kind(tile).image.empty() && map->kind(tile).area.empty()) std::abort();
        }
        skiff::solidTiles(*map, layer);
    }
    map->cellAt(map->bounds().center());
    std::string packed = skiff::detail::pack(*map);
    if (!skiff::detail::unpack<skiff::TileMap>(packed, "map")) std::abort();
    packed[mapText.size() % packed.size()] ^= 0x55;
    if (const auto damaged = skiff::detail::unpack<skiff::TileMap>(packed, "map")) damaged->bounds();
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string_view bytes(reinterpret_cast<const char*>(data), size);
    check(bytes, plainTileset, plainTemplate);
    check(plainMap, bytes, plainTemplate);
    check(plainMap, plainTileset, bytes);
    return 0;
}
