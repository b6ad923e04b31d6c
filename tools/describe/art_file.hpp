#pragma once

#include "common/files.hpp"
#include "formats/atlas.hpp"
#include "formats/bitmap_font.hpp"
#include "pack/aseprite/sprite.hpp"
#include "pack/atlas_files/readers.hpp"

#include <skiff/formats/tile_map.hpp>

#include <variant>

namespace skiff::tools {

/// A Tiled file, or a level of an LDtk project. A tileset is laid out as a map of its tiles, and a template
/// as a map with its object.
struct MapFile {
    /// "map", "tileset", "template" or "project".
    std::string kind;
    TileMap map;
    /// For a project: what `ldtk::Project::about` says of each level.
    Json levels;
};

/// An atlas has all its related files merged in, and the paths of its pages resolved.
using ArtFile = std::variant<MapFile, ForeignAtlas, aseprite::Sprite, detail::BitmapFont>;

/// Tells the kind of file by its content, and reads it with all that it refers to but pictures. Of a project
/// it takes `level`, or else the first.
ArtFile readArtFile(const std::string& path, const std::string& level = {});

/// Fails if a picture that the file names is missing, and names the nearest file.
void requirePictures(const ArtFile& file, const std::string& path);

/// The paths of the pictures that it names, each once.
std::vector<std::string> picturesOf(const ArtFile& file);

} // namespace skiff::tools
