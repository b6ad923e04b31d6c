#include "pack/ldtk/project.hpp"

#include "core/report.hpp"
#include "formats/native/nearest_file.hpp"
#include "formats/source_text.hpp"

#include <algorithm>
#include <set>

namespace skiff::tools::ldtk {
namespace {

/// Names become parts of paths, so only those that LDtk itself allows may pass.
std::string identifierOf(const Json& thing, const std::string& path) {
    const std::string_view name = thing["identifier"].text();
    const auto allowed = [](unsigned char letter) {
        return letter == '_' || (letter < 128 && std::isalnum(letter) != 0);
    };
    if (name.empty() || name.size() > 100 || !std::ranges::all_of(name, allowed))
        fail(path, ": the name \"", name.substr(0, 100),
             "\" must be 1 to 100 letters, digits and underscores");
    return std::string(name);
}

} // namespace

Project::Project(const std::string& path, const FileReader& read) {
    const Json root = must(parseJson(must(read(path)), path));
    if (!root.has("defs") || (!root.has("levels") && !root.has("worlds")))
        fail(path, ": not an LDtk project");
    usualGrid_ = root["defaultGridSize"].integer(16);
    for (const std::string_view kind : {"layers", "entities", "tilesets"}) {
        for (const Json& each : root["defs"][kind].items()) definitions_[each["uid"].integer(-1)] = each;
    }
    addWorld(root, "World", path, read);
    for (const Json& world : root["worlds"].items()) addWorld(world, identifierOf(world, path), path, read);
    if (levels_.empty()) fail(path, ": the project has no levels");
    nameLevels(path);
    findNeighbours();
    for (std::size_t index = 0; index < levels_.size(); ++index) {
        for (const Json& layer : levels_[index].saved["layerInstances"].items()) {
            for (const Json& each : layer["entityInstances"].items())
                entities_.emplace(each["iid"].text(), Entity{static_cast<int>(entities_.size()) + 1, index});
        }
    }
}

void Project::addWorld(const Json& world, std::string_view name, const std::string& path,
                       const FileReader& read) {
    const std::string_view layout = world["worldLayout"].text();
    const char along = layout == "LinearHorizontal" ? 'e' : (layout == "LinearVertical" ? 's' : '\0');
    Vec2 next;
    for (const Json& saved : world["levels"].items()) {
        if (levels_.size() == 10'000) fail(path, ": more than 10,000 levels");
        Level level{
            .name = identifierOf(saved, path), .world = std::string(name), .saved = saved, .file = path};
        level.position = along != 0 ? next : Vec2{saved["worldX"].real(), saved["worldY"].real()};
        next += along == 'e' ? Vec2{saved["pxWid"].real(), 0} : Vec2{0, saved["pxHei"].real()};
        follows_ += &saved == world["levels"].items().data() ? '\0' : along;
        if (saved["layerInstances"].isNull() && !saved["externalRelPath"].text().empty()) {
            level.file = detail::resolvePath(path, saved["externalRelPath"].text());
            const Result<std::string> bytes = read(level.file);
            if (!bytes) {
                fail(path, ": level \"", level.name, "\" needs ", bytes.error().message,
                     detail::nearestFileHint({fs::path(path).parent_path().string()}, level.file));
            }
            if ((bytesRead_ += bytes->size()) > std::size_t{128} << 20)
                fail(path, ": its levels are larger than 128 MB in all");
            level.saved = must(parseJson(*bytes, level.file));
        }
        if (level.saved["layerInstances"].type() != Json::Type::Array)
            fail(level.file, ": level \"", level.name, "\" has no list of layers");
        levels_.push_back(std::move(level));
    }
}

void Project::nameLevels(const std::string& path) {
    std::map<std::string, int> counts;
    for (const Level& level : levels_) ++counts[level.name];
    std::set<std::string> taken;
    for (Level& level : levels_) {
        if (counts[level.name] > 1) level.name = concat(level.world, '.', level.name);
        if (!taken.insert(level.name).second) fail(path, ": two levels are called \"", level.name, '"');
    }
}

void Project::findNeighbours() {
    std::map<std::string_view, std::string_view> names;
    for (const Level& level : levels_) names[level.saved["iid"].text()] = level.name;
    for (std::size_t index = 0; index < levels_.size(); ++index) {
        Level& level = levels_[index];
        for (const Json& other : level.saved["__neighbours"].items()) {
            const auto found = names.find(other["levelIid"].text("?"));
            if (found != names.end())
                level.neighbours.push(
                    Json::object({{"level", found->second}, {"side", other["dir"].text()}}));
        }
        // LDtk lists none in a linear layout.
        if (follows_[index] == 0) continue;
        const bool row = follows_[index] == 'e';
        levels_[index - 1].neighbours.push(Json::object({{"level", level.name}, {"side", row ? "e" : "s"}}));
        level.neighbours.push(Json::object({{"level", levels_[index - 1].name}, {"side", row ? "w" : "n"}}));
    }
}

const Level& Project::level(std::string_view name) const {
    if (name.empty()) return levels_[0];
    std::vector<std::string_view> names;
    for (const Level& level : levels_) {
        if (level.name == name || concat(level.world, '.', level.name) == name) return level;
        names.emplace_back(level.name);
    }
    fail("The project has ", detail::unknownName("level", name, names));
}

const Json& Project::definition(const Json& uid) const {
    static const Json none;
    const auto found = definitions_.find(uid.integer(-2));
    return found == definitions_.end() ? none : found->second;
}

const Project::Entity* Project::entity(std::string_view iid) const {
    const auto found = entities_.find(iid);
    return iid.empty() || found == entities_.end() ? nullptr : &found->second;
}

Json Project::about(const Level& level) {
    return Json::object({{"name", level.name},
                         {"world", level.world},
                         {"x", level.position.x},
                         {"y", level.position.y},
                         {"width", level.saved["pxWid"].integer()},
                         {"height", level.saved["pxHei"].integer()},
                         {"depth", level.saved["worldDepth"].integer()},
                         {"neighbours", level.neighbours}});
}

} // namespace skiff::tools::ldtk
