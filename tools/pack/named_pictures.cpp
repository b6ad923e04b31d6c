#include "pack/named_pictures.hpp"

#include "formats/native/nearest_file.hpp"
#include "formats/source_text.hpp"
#include "formats/tiled/document.hpp"
#include "formats/tiled/reader.hpp"

#include <set>

namespace skiff::tools {
namespace {

void collectImages(const Json& value, std::set<std::string>& references) {
    for (const Json& item : value.items()) collectImages(item, references);
    for (const auto& [key, member] : value.members()) {
        if (key == "image" && !member.text().empty()) references.emplace(member.text());
        if (key != "properties" && key != "tileproperties") collectImages(member, references);
    }
}

/// The Aseprite file whose first frame this is, or else the path itself.
std::string withoutBuiltEnding(const std::string& picture) {
    std::string stem = picture.substr(0, picture.rfind('.'));
    return detail::builtPath(stem, ".png") == picture ? stem : picture;
}

} // namespace

fs::path sourceOfPicture(const std::string& picture) {
    fs::path source = withoutBuiltEnding(picture);
    if (source == picture) source.replace_extension(picture.ends_with(".json") ? ".atlas" : ".svg");
    std::error_code unusable;
    return !fs::exists(picture, unusable) && fs::exists(source, unusable) ? source : fs::path();
}

bool pictureExists(const std::string& picture) {
    std::error_code unusable;
    return fs::is_regular_file(picture, unusable) || !sourceOfPicture(picture).empty();
}

std::string missingPicture(const fs::path& file, const std::string& picture) {
    const std::string named = withoutBuiltEnding(picture);
    // Pictures often lie in a folder beside that of the maps.
    const fs::path above = file.parent_path() / "..";
    return concat(
        file.string(), ": its picture ", named, " is missing",
        detail::nearestFileHint({file.parent_path().string(), above.lexically_normal().string()}, named));
}

std::vector<std::string> findMissingPictures(const fs::path& built, const fs::path& source) {
    static const std::set<std::string> endings{".json", ".tmx", ".tmj", ".tsx", ".tsj"};
    if (!endings.contains(extensionOf(built))) return {};
    const std::string text = decodeTextFile(must(readFile(built)), "").text;
    if (text.find("image") == std::string::npos) return {};
    const Result<Json> document = detail::parseTiledDocument(text, "");
    if (!document) return {};
    // A game's own data may have such members too.
    const bool atlas =
        (document->has("frames") || document->has("textures")) && text.find("\"frame\"") != std::string::npos;
    if (!atlas && !document->has("tilewidth")) return {};
    std::set<std::string> references;
    collectImages(*document, references);
    std::vector<std::string> messages;
    for (const std::string& reference : references) {
        if (reference.find("://") != std::string::npos || messages.size() == 10) continue;
        std::error_code unusable;
        if (!fs::exists(detail::builtPicture(built.string(), reference).path, unusable))
            messages.push_back(missingPicture(source, detail::resolvePath(source.string(), reference)));
    }
    return messages;
}

} // namespace skiff::tools
