#include "formats/tiled/reader.hpp"

#include "formats/native/tiled_project.hpp"
#include "formats/source_text.hpp"
#include "formats/tiled/map_builder.hpp"

#include <algorithm>

namespace skiff {
namespace detail {
namespace {

constexpr std::size_t maxFiles = 1000;
constexpr std::size_t maxImages = 5000;
constexpr std::size_t maxPathBytes = 1024;

} // namespace

MapPicture builtPicture(std::string_view from, std::string_view reference) {
    if (reference.empty()) return {};
    const std::string path = resolvePath(from, reference.substr(0, maxPathBytes));
    const std::string_view stem = std::string_view(path).substr(0, path.rfind('.'));
    const std::size_t atlas = stem.find(".atlas/");
    if (atlas != std::string::npos)
        return {concat(stem.substr(0, atlas), ".json"), concat(stem.substr(atlas + 7))};
    return {path.ends_with(".svg") ? concat(stem, ".png") : builtPath(path, ".png"), {}};
}

std::string builtMap(std::string_view path) {
    const std::size_t project = path.find(".ldtk#");
    if (project == std::string_view::npos) return concat(path, path.ends_with(".ldtk") ? ".json" : "");
    return concat(path.substr(0, project), ".ldtk.", path.substr(project + 6), ".json");
}

TiledReader::TiledReader(std::string_view path) : files_(1) {
    files_[0].path = builtMap(path);
}

Result<> TiledReader::supply(std::size_t index, std::string_view bytes) {
    const std::string path = files_[index].path;
    bytesRead_ += bytes.size();
    if (bytesRead_ > maxFileBytes)
        return Error{concat(path, ": the map's files are larger than 32 MB in all")};
    auto document = parseTiledDocument(bytes, path);
    if (!document) return document.error();
    const std::string_view type = (*document)["type"].text();
    if (index == 0 ? !document->has("orientation") : type == "map" || document->members().empty()) {
        return Error{concat(path, ": not a Tiled ", index == 0 ? "map" : "tileset or template")};
    }
    if (const std::string_view text = (*document)[embeddedClasses].text(); index == 0 && !text.empty()) {
        Result<Json> classes = parseJson(text, path);
        if (!classes) return classes.error();
        classes_ = *std::move(classes);
    }
    findReferences(*document, path);
    files_[index].document = *std::move(document);
    if (files_.size() > maxFiles || images_.size() > maxImages) {
        return Error{concat(path, ": the map uses more than 1,000 files or 5,000 pictures")};
    }
    return {};
}

void TiledReader::findReferences(const Json& value, std::string_view from) {
    for (const Json& item : value.items()) findReferences(item, from);
    for (const auto& [key, member] : value.members()) {
        if (key == "data" || key == "properties" || key == "tileproperties" || key == "editorsettings")
            continue;
        findReferences(member, from);
        if (member.text().empty() || files_.size() > maxFiles || images_.size() > maxImages) continue;
        if (key == "image") addImage(value, from);
        if (key != "source" && key != "template") continue;
        std::string path = resolvePath(from, member.text().substr(0, maxPathBytes));
        if (std::ranges::find(files_, path, &File::path) == files_.end())
            files_.push_back({std::move(path), {}});
    }
}

void TiledReader::addImage(const Json& owner, std::string_view from) {
    Image image{builtPicture(from, owner["image"].text()),
                colorIn(owner["transparentcolor"]),
                owner.has("tilewidth"),
                {}};
    // A collection may cut thousands of tiles from one picture.
    const bool again = !images_.empty() && !image.sheet && image.picture.frame.empty() &&
                       images_.back().picture.path == image.picture.path;
    if (!again) images_.push_back(std::move(image));
}

Result<TileMap> TiledReader::finish() const {
    return MapBuilder(*this).build();
}

} // namespace detail

namespace {

/// Zero unless the bytes begin a PNG.
Vec2 sizeOfPng(std::string_view bytes) {
    if (bytes.size() < 24 || bytes.substr(1, 3) != "PNG") return {};
    const auto side = [&](std::size_t at) {
        return static_cast<float>(static_cast<unsigned char>(bytes[at]) << 8 |
                                  static_cast<unsigned char>(bytes[at + 1]));
    };
    return {side(18), side(22)};
}

} // namespace

Result<TileMap> readTileMap(std::string_view path,
                            const Function<Result<std::string>(const std::string& path)>& readFile) {
    detail::TiledReader reader(path);
    for (std::size_t i = 0; i < reader.files().size(); ++i) {
        const auto bytes = readFile(reader.files()[i].path);
        if (!bytes) return i == 0 ? bytes.error() : Error{concat(path, ": needs ", bytes.error().message)};
        if (const auto supplied = reader.supply(i, *bytes); !supplied) return supplied.error();
    }
#ifndef __EMSCRIPTEN__
    if (reader.classes().isNull()) {
        Result<Json> classes = detail::findTiledClasses(std::string(path), readFile);
        if (!classes) return Error{concat(path, ": ", classes.error().message)};
        reader.offerClasses(*std::move(classes));
    }
#endif
    for (auto& image : reader.images()) {
        if (!image.sheet) continue;
        if (const auto bytes = readFile(image.picture.path)) image.size = sizeOfPng(*bytes);
    }
    return reader.finish();
}

} // namespace skiff
