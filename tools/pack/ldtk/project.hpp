#pragma once

#include "common/files.hpp"

#include <skiff/core/function.hpp>
#include <skiff/core/vec2.hpp>
#include <skiff/formats/json.hpp>

#include <map>

namespace skiff::tools::ldtk {

struct Level {
    /// Its identifier, or "WORLD.IDENTIFIER" if another world has one of that name.
    std::string name;
    std::string world;
    /// In its world. The levels of a linear layout lie end to end.
    Vec2 position;
    /// Objects with a "level" and its "side".
    Json neighbours = Json::array();
    /// As LDtk saved it, with its layers.
    Json saved;
    /// The file that holds its layers.
    std::string file;
};

/// An LDtk project, with the levels that it keeps in other files.
class Project {
public:
    using FileReader = Function<Result<std::string>(const std::string& path)>;

    struct Entity {
        /// From 1, through all levels.
        int id = 0;
        std::size_t level = 0;
    };

    /// Fails on damage, and past the limits in docs/formats.md.
    Project(const std::string& path, const FileReader& read);

    const std::vector<Level>& levels() const { return levels_; }
    /// The level with this name; the first for none. Fails if it is unknown.
    const Level& level(std::string_view name) const;
    /// The definition of a layer, entity or tileset; null if there is none.
    const Json& definition(const Json& uid) const;
    /// Null if there is none.
    const Entity* entity(std::string_view iid) const;

    /// A level's name, world, place, size and neighbours.
    static Json about(const Level& level);
    /// A level as a map in the shape of Tiled's JSON, to lie beside the project.
    Json mapOf(const Level& level) const;

private:
    void addWorld(const Json& world, std::string_view name, const std::string& path, const FileReader& read);
    void nameLevels(const std::string& path);
    void findNeighbours();

    std::vector<Level> levels_;
    /// For each level, whether it follows the one before in a row ('e') or a column ('s'), or else 0.
    std::string follows_;
    std::map<int, Json> definitions_;
    std::map<std::string, Entity, std::less<>> entities_;
    int usualGrid_ = 16;
    std::size_t bytesRead_ = 0;
};

} // namespace skiff::tools::ldtk
