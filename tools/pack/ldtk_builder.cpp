#include "formats/source_text.hpp"
#include "pack/asset.hpp"
#include "pack/ldtk/project.hpp"

namespace skiff::tools {

bool planLdtkProject(Asset& asset) {
    if (asset.source.extension() != ".ldtk") return false;
    const std::string file = asset.source.string();
    const Json root = must(parseJson(must(readFile(file)), file));
    const auto linkLevels = [&](const Json& world) {
        for (const Json& level : world["levels"].items()) {
            if (const std::string_view path = level["externalRelPath"].text(); !path.empty())
                asset.link(detail::resolvePath(file, path));
        }
    };
    linkLevels(root);
    for (const Json& world : root["worlds"].items()) linkLevels(world);
    return true;
}

BuiltFiles buildLdtkProject(const Asset& asset) {
    const ldtk::Project project(asset.source.string(), readFile);
    const std::string name = asset.name.generic_string();
    BuiltFiles files;
    Json levels = Json::array();
    for (const ldtk::Level& level : project.levels()) {
        files.push_back({concat(name, '.', level.name, ".json"), project.mapOf(level).toText()});
        levels.push(ldtk::Project::about(level));
    }
    files.push_back({name + ".json", files[0].bytes});
    files.push_back({name + "-levels.json", levels.toText()});
    files.push_back({name, must(readFile(asset.source))});
    return files;
}

} // namespace skiff::tools
