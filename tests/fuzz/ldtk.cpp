#include "pack/ldtk/project.hpp"

#include <skiff/physics/map_tiles.hpp>

#include <cstdlib>

namespace {

constexpr std::string_view plainProject =
    R"({"defs": {}, "levels": [{"identifier": "A", "externalRelPath": "a"}]})";
constexpr std::string_view plainLevel = R"({"pxWid": 8, "pxHei": 8, "layerInstances": []})";

void check(std::string_view projectText, std::string_view levelText) {
    using namespace skiff;
    try {
        const tools::ldtk::Project project("project", [&](const std::string& path) {
            return std::string(path == "project" ? projectText : levelText);
        });
        for (const tools::ldtk::Level& level : project.levels()) {
            if (level.name.find_first_of("/\\:") != std::string::npos) std::abort();
            const auto map =
                readTileMap("map", [&](const std::string&) { return project.mapOf(level).toText(); });
            if (!map) continue;
            for (const MapLayer& layer : map->layers) solidTiles(*map, layer);
        }
    } catch (const std::runtime_error&) {
        return;
    }
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string_view bytes(reinterpret_cast<const char*>(data), size);
    check(bytes, plainLevel);
    check(plainProject, bytes);
    return 0;
}
