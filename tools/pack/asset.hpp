#pragma once

#include "common/files.hpp"

#include <skiff/formats/json.hpp>

namespace skiff::tools {

/// One thing to build: a file, or a folder that becomes an atlas or a font.
struct Asset {
    fs::path source;
    /// Its path in the output folder, still with the source's extension.
    fs::path name;
    /// The source itself, or the files in it.
    std::vector<fs::path> inputs;
    /// For a Tiled map: the classes of its project, and whether to store its layers as plain lists.
    Json classes;
    bool uncompress = false;
};

struct BuiltFile {
    /// Relative to the output folder.
    std::string path;
    std::string bytes;
};

using BuiltFiles = std::vector<BuiltFile>;

/// The asset's name with another ending: "art/cells.atlas" at scale 2 as ".json" is "art/cells@2x.json".
inline std::string outputName(const Asset& asset, std::string_view ending, int scale = 1) {
    const std::string stem = fs::path(asset.name).replace_extension().generic_string();
    return concat(stem, scale > 1 ? concat('@', scale, 'x') : "", ending);
}

BuiltFiles buildAtlas(const Asset& asset);
BuiltFiles buildFont(const Asset& asset);
BuiltFiles buildImage(const Asset& asset);
BuiltFiles buildSound(const Asset& asset);
BuiltFiles buildSynthSound(const Asset& asset);

/// Notes in the asset what must change in it if it is a Tiled map, and returns whether anything must. A game
/// has no project file, so a map takes its classes along; and a web server compresses the whole file.
bool planMap(Asset& asset, bool web);
BuiltFiles buildMap(const Asset& asset);

} // namespace skiff::tools
