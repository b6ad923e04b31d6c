#include "formats/native/tiled_project.hpp"

#include <skiff/core/strings.hpp>
#include <skiff/formats/xml.hpp>

#include <algorithm>
#include <filesystem>

namespace skiff::detail {
namespace {

namespace fs = std::filesystem;

using FileReader = Function<Result<std::string>(const std::string& path)>;

struct TiledProject {
    fs::path file;
    Json document;
};

fs::path pathFromUtf8(std::string_view text) {
    return std::u8string(text.begin(), text.end());
}

std::string utf8FromPath(const fs::path& path) {
    const std::u8string text = path.generic_u8string();
    return {text.begin(), text.end()};
}

bool includesFile(const TiledProject& project, const fs::path& file) {
    return std::ranges::any_of(project.document["folders"].items(), [&](const Json& name) {
        std::error_code error;
        const fs::path folder = fs::canonical(project.file.parent_path() / pathFromUtf8(name.text()), error);
        return !error && std::ranges::mismatch(folder, file).in1 == folder.end();
    });
}

Result<std::vector<TiledProject>> projectsIn(const fs::path& folder, const FileReader& readFile) {
    std::vector<fs::path> files;
    std::error_code error;
    for (fs::directory_iterator at(folder, error), end; !error && at != end; at.increment(error)) {
        // macOS leaves a hidden "._NAME" beside each file in an archive.
        const bool hidden = utf8FromPath(at->path().filename()).starts_with('.');
        if (!hidden && at->path().extension() == ".tiled-project") files.push_back(at->path());
    }
    std::ranges::sort(files);
    std::vector<TiledProject> projects;
    for (const fs::path& file : files) {
        const Result<std::string> bytes = readFile(utf8FromPath(file));
        if (!bytes) continue;
        Result<Json> document = parseJson(*bytes, utf8FromPath(file));
        if (!document) return document.error();
        projects.push_back({file, *std::move(document)});
    }
    return projects;
}

/// In the shape of the JSON form, whichever form they were saved in.
Result<Json> readObjectTypes(const TiledProject& project, const FileReader& readFile) {
    const std::string_view name = project.document["objectTypesFile"].text();
    if (name.empty()) return Json();
    const std::string path = utf8FromPath(project.file.parent_path() / pathFromUtf8(name));
    // Tiled names the file in a new project before it has written one.
    const Result<std::string> bytes = readFile(path);
    if (!bytes) return Json();
    if (path.ends_with(".json")) return parseJson(*bytes, path);
    const Result<XmlElement> root = parseXml(*bytes, path);
    if (!root) return root.error();
    Json types;
    for (const XmlElement& element : root->children) {
        Json type = Json::object({{"name", element.attribute("name")}});
        for (const XmlElement& property : element.children) {
            const std::string_view value = property.attribute("default");
            type.edit("properties")
                .push(Json::object({{"name", property.attribute("name")},
                                    {"type", property.attribute("type", "string")},
                                    {"propertyType", property.attribute("propertytype")},
                                    {"value", value.empty() ? Json() : Json(value)}}));
        }
        types.push(std::move(type));
    }
    return types;
}

/// Keeps only what a game needs, since the asset step publishes the result.
Result<Json> classesOf(const TiledProject& project, const fs::path& mapFolder, const FileReader& readFile) {
    Json classes;
    const auto add = [&](const Json& type, const Json& members, const Json& uses) {
        if (members.size() == 0) return;
        Json kept = Json::object({{"name", type["name"]}, {"useAs", uses}});
        for (Json member : members.items()) {
            // A map gives its own files from its own folder.
            if (member["type"].text() == "file" && !member["value"].text().empty()) {
                const fs::path file = project.file.parent_path() / pathFromUtf8(member["value"].text());
                member.set("value", utf8FromPath(file.lexically_normal().lexically_proximate(mapFolder)));
            }
            kept.edit("members").push(std::move(member));
        }
        classes.push(std::move(kept));
    };
    const Result<Json> objectTypes = readObjectTypes(project, readFile);
    if (!objectTypes) return objectTypes;
    for (const Json& type : objectTypes->items())
        add(type, type["properties"], Json::array({"object", "tile"}));
    for (const Json& type : project.document["propertyTypes"].items())
        add(type, type["members"], type["useAs"]);
    return classes;
}

} // namespace

Result<Json> findTiledClasses(const std::string& path, const FileReader& readFile) {
    std::error_code error;
    const fs::path file = fs::canonical(pathFromUtf8(path), error);
    if (error) return Json();
    for (fs::path folder = file; folder.has_relative_path();) {
        folder = folder.parent_path();
        Result<std::vector<TiledProject>> projects = projectsIn(folder, readFile);
        if (!projects) return projects.error();
        const auto foreign = [&file](const TiledProject& project) { return !includesFile(project, file); };
        if (folder != file.parent_path() || !std::ranges::all_of(*projects, foreign))
            std::erase_if(*projects, foreign);
        if (projects->empty()) continue;

        Result<Json> classes = Json();
        const TiledProject* source = nullptr;
        for (const TiledProject& project : *projects) {
            Result<Json> own = classesOf(project, file.parent_path(), readFile);
            if (!own) return own;
            if (own->isNull()) continue;
            if (source != nullptr && *own != *classes) {
                return Error{concat("it belongs to two projects with different classes: ",
                                    utf8FromPath(source->file), " and ", utf8FromPath(project.file))};
            }
            classes = std::move(own);
            source = &project;
        }
        return classes;
    }
    return Json();
}

} // namespace skiff::detail
