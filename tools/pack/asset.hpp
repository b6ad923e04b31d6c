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
    /// The source folder that it was found in.
    fs::path root;
    /// Other files whose contents go into the result.
    std::vector<fs::path> linked;
    /// Whatever else the result depends on, such as which pictures exist.
    std::string findings;
    /// As in `PackOptions`.
    bool packedOnly = false;

    /// Adds to `linked`. Fails if the file is outside `root`, since what goes into the result gets published.
    void link(const fs::path& file) {
        const fs::path way = fs::weakly_canonical(fs::absolute(file))
                                 .lexically_relative(fs::weakly_canonical(fs::absolute(root)));
        if (way.empty() || *way.begin() == "..")
            fail(source.string(), ": it needs ", file.string(), ", which must be inside ", root.string());
        linked.push_back(file);
    }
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
/// Copies a shader, once it has been found to compile.
BuiltFiles buildShader(const Asset& asset);

/// An Aseprite file gives an atlas, and a picture of its first frame.
bool isSpriteFile(const fs::path& file);
BuiltFiles buildSprite(const Asset& asset);

/// Each of these plans notes in the asset what its result depends on, and returns whether it needs the
/// builder below. This one is for an atlas from another tool that the loader cannot take as it is.
bool planAtlasFile(Asset& asset);
BuiltFiles buildAtlasFile(const Asset& asset);

bool planLdtkProject(Asset& asset);
BuiltFiles buildLdtkProject(const Asset& asset);
/// Adds the pages of a font from another tool to its inputs, and returns whether it is such a font.
bool planFontPages(Asset& asset);
BuiltFiles buildFontPages(const Asset& asset);

/// Notes in the asset what must change in it if it is a Tiled map, and returns whether anything must. A game
/// has no project file, so a map takes its classes along; and a web server compresses the whole file.
bool planMap(Asset& asset, bool web);
BuiltFiles buildMap(const Asset& asset);

} // namespace skiff::tools
