#pragma once

#include "pack/ldtk/planes.hpp"
#include "pack/ldtk/project.hpp"

namespace skiff::tools::ldtk {

/// Writes one level as a map in the shape of Tiled's JSON. Its one tileset is a collection of what the level
/// uses.
class LevelWriter {
public:
    LevelWriter(const Project& project, const Level& level) : project_(project), level_(level) {}

    Json write(int usualGrid);

private:
    /// The layer that is being written.
    struct Grid {
        int size = 16;
        Vec2i cells;
        /// LDtk may scale a layer by its parallax.
        float scale = 1;
    };

    // level_writer.cpp
    [[noreturn]] void refuse(std::string_view cause) const;
    int whole(const Json& owner, std::string_view key, int low, int high) const;
    Vec2 pair(const Json& list) const;
    Json backgroundLayer();
    Json layerOf(const Json& saved);

    // tiles.cpp
    /// The ID of the kind of tile that `make` describes, which is called only if `key` is new.
    std::uint32_t kindFor(const std::string& key, const Function<Json()>& make);
    /// For a part of a tileset's picture, drawn at `offset` from the foot of its cell; 0 if the picture has
    /// no file.
    std::uint32_t pictureKind(const Json& tilesetUid, const Rect& area, Vec2 offset = {}, float scale = 1);
    const Json& notesOf(const Json& tileset, int tile);
    void writeValues(const Json& saved, const Json& definition, Json& layer);
    void writeTiles(const Json& saved, const Json& definition, Json& layer);
    void writePlane(const Planes::Plane& plane, bool whole, Json& layer);

    // entities.cpp
    Json objectOf(const Json& entity);
    Json fieldsOf(const Json& owner);
    Json valueOf(std::string_view type, const Json& value);
    std::uint32_t kindOfTileRect(const Json& rect);

    const Project& project_;
    const Level& level_;
    std::string place_;
    int mapGrid_ = 16;
    Grid grid_;
    double cells_ = 0;
    Json kinds_ = Json::array();
    std::map<std::string, std::uint32_t> kindIds_;
    /// The class and properties of tiles, by tileset and tile.
    std::map<int, std::map<int, Json>> notes_;
    /// The levels of the entities that fields refer to and that are not in this one, by their IDs.
    std::map<int, std::string> elsewhere_;
};

} // namespace skiff::tools::ldtk
