#pragma once

#include "formats/map_geometry.hpp"
#include "formats/tiled/document.hpp"
#include "formats/tiled/reader.hpp"

#include <skiff/core/strings.hpp>

namespace skiff::detail {

/// Turns a reader's documents into a TileMap. After the first failure every step does next to nothing, so
/// steps need not check on each other.
class MapBuilder {
public:
    explicit MapBuilder(const TiledReader& reader) : reader_(reader), path_(reader.files()[0].path) {}

    Result<TileMap> build();

private:
    struct Tileset {
        /// Empty if it is embedded.
        std::string_view path;
        int firstId = 0;
        /// The point of a tile object that is at its position, as a share of its size.
        Vec2 anchor;
    };

    struct Class {
        std::string_view name;
        const Json* definition;
    };

    static constexpr std::size_t maxProperties = 256;

    // map_builder.cpp
    void readHeader(const Json& source);
    bool failed() const { return !error_.message.empty(); }
    void fail(const Json& source, std::string_view cause);
    /// Templates, tiles and groups multiply what a file holds, so copies are paid for from one budget.
    bool spend(const Json& source, std::size_t bytes);
    float real(const Json& source, std::string_view key, float fallback = 0);
    Vec2 point(const Json& source, std::string_view xKey, std::string_view yKey, Vec2 fallback = {});
    int whole(const Json& source, std::string_view key, int low, int high, int fallback = 0);
    const TiledReader::File& fileNamedBy(const Json& reference);
    /// `depth` counts the classes whose defaults led here.
    void addProperties(const Json& source, const Json& list, Json& properties, int depth = 0);
    Json propertyValue(const Json& property, int depth);
    Json copyOf(const Json& source, const Json& properties);

    // classes.cpp
    void indexClasses();
    std::span<const Json> membersOf(std::string_view name, std::string_view use) const;
    void addMissing(const Json& source, const Json& defaults, Json& values);
    /// Adds to the end of `values` the members of a class that it lacks. `use` is what has the class, in the
    /// words of a project's "useAs".
    void addDefaults(const Json& source, std::string_view type, std::string_view use, Json& values,
                     int depth = 0);
    /// The same for each of `source`'s own properties whose type is a class.
    void completeClassValues(const Json& source, Json& properties);

    // tilesets.cpp
    void projectShapes(const Json& grid, const TileKind& kind, std::vector<MapObject>& shapes);
    const Tileset& addTileset(const Json& entry, int firstId);
    void cutSheet(const Json& source, int firstId);
    void readKind(const Json& source, const Json& tileset, int firstId, int localId);
    TileKind* makeKind(const Json& tileset, int id, const MapPicture& picture, const Rect& area);
    Tile tileOf(const Json& source, double globalId);

    // layers.cpp
    void readLayers(const Json& list, const MapLayer& group, std::vector<MapLayer>& layers);
    void readCells(const Json& source, MapLayer& layer);
    Rect areaOfChunk(const Json& chunk);
    void readChunk(const Json& chunk, const Json& source, MapLayer& layer);
    std::string decodeCells(const Json& chunk, const Json& source, std::size_t count);

    // objects.cpp
    void readObjects(const Json& group, bool onMap, std::vector<MapObject>& objects);
    void readObject(const Json& source, bool onMap, MapObject& object);
    Tile templateTile(const TiledReader::File& file);
    void readPoints(const Json& source, const Json& list, MapObject& object);
    /// Projects an object whose lengths count `unit` for each cell of a slanted `grid`.
    static void slant(MapObject& object, Vec2 size, const Transform& grid, Vec2 unit);
    /// `pivot`, if given, is the point that is at its position, as a share of its size.
    void placeObject(MapObject& object, Vec2 size, bool onMap, const Json& pivot = {});

    const TiledReader& reader_;
    /// The file being read, and the layer or tileset in it.
    std::string_view path_;
    std::string place_;
    TileMap map_;
    std::vector<Tileset> tilesets_;
    /// By name.
    std::vector<Class> classes_;
    /// For each kind of tile, how many of its properties are not from its class.
    std::vector<std::size_t> ownProperties_;
    Error error_;
    std::size_t budget_ = std::size_t{128} << 20;
};

} // namespace skiff::detail
