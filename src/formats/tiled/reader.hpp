#pragma once

#include <skiff/formats/tile_map.hpp>

#include <span>

namespace skiff::detail {

/// A picture as a map names it, and as the asset step leaves it: "a.svg" is "a.png", "a.ase" is "a.ase.png",
/// and "a.atlas/b.svg" is the frame "b" of "a.json".
struct MapPicture {
    std::string path;
    std::string frame;
};

MapPicture builtPicture(std::string_view from, std::string_view reference);

/// "a.ldtk#b" stands for "a.ldtk.b.json", which the asset step makes of that level.
std::string builtMap(std::string_view path);

/// The member or attribute in which the asset step gives a map its project's classes, as JSON text.
inline constexpr std::string_view embeddedClasses = "projectclasses";

/// Reads a Tiled map from files that arrive in any order: supply each of `files()`, which grows meanwhile,
/// then the sizes of `images()` where they can be had, and then call `finish`.
class TiledReader {
public:
    struct File {
        std::string path;
        /// Null until it is supplied.
        Json document;
    };

    struct Image {
        MapPicture picture;
        /// A colour to make transparent.
        std::optional<Color> clearColor;
        /// Tiles are cut from it, so its real size matters.
        bool sheet = false;
        Vec2 size;
    };

    explicit TiledReader(std::string_view path);

    /// The map first, then its tilesets and templates.
    std::span<const File> files() const { return files_; }
    Result<> supply(std::size_t index, std::string_view bytes);

    /// The classes of the map's project, as `findTiledClasses` gives them. A map from the asset step brings
    /// its own, which count instead.
    void offerClasses(Json classes) {
        if (classes_.isNull()) classes_ = std::move(classes);
    }
    const Json& classes() const { return classes_; }

    std::span<Image> images() { return images_; }
    std::span<const Image> images() const { return images_; }

    Result<TileMap> finish() const;

private:
    void findReferences(const Json& value, std::string_view from);
    void addImage(const Json& owner, std::string_view from);

    std::vector<File> files_;
    std::vector<Image> images_;
    Json classes_;
    std::size_t bytesRead_ = 0;
};

} // namespace skiff::detail
