#include "core/report.hpp"
#include "pack/aseprite/frames.hpp"
#include "pack/atlas_json.hpp"
#include "pack/sheet.hpp"

#include <skiff/formats/json.hpp>

#include <algorithm>
#include <functional>
#include <ranges>
#include <set>

namespace skiff::tools {
namespace {

/// The frames that a name stands for. One that ends in "*" gives all that start so, "run-2" before "run-10".
std::vector<std::string_view> framesMatching(std::string_view pattern, std::vector<std::string_view> names) {
    const bool many = pattern.ends_with('*');
    if (many) pattern.remove_suffix(1);
    std::erase_if(names,
                  [&](std::string_view name) { return many ? !name.starts_with(pattern) : name != pattern; });
    std::ranges::sort(names, {}, [](std::string_view name) { return std::pair(name.size(), name); });
    return names;
}

void readAnimations(const fs::path& file, AtlasContents& contents) {
    if (!fs::exists(file)) return;
    const Json source = must(parseJson(must(readFile(file)), file.string()));
    if (source.type() != Json::Type::Object) fail(file.string(), R"(: expected {"NAME": ["FRAME", ...]})");
    std::vector<std::string_view> names(contents.pictures.size());
    std::ranges::copy(contents.pictures | std::views::transform(&Artwork::name), names.begin());
    for (const auto& [name, patterns] : source.members()) {
        detail::AtlasAnimation animation{.name = name};
        for (const Json& pattern : patterns.size() > 0 ? patterns.items() : std::span(&patterns, 1)) {
            const auto frames = framesMatching(pattern.text(), names);
            if (frames.empty()) {
                fail(file.string(), ": \"", name,
                     "\": ", detail::unknownName("frame", pattern.text(), names));
            }
            for (const std::string_view frame : frames) animation.steps.push_back({std::string(frame)});
        }
        contents.animations.push_back(std::move(animation));
    }
}

/// Adds the pages to `files`, under the names that `pageName` gives their numbers, and describes them.
Json buildAtScale(const AtlasContents& contents, int scale,
                  const std::function<std::string(std::size_t)>& pageName, BuiltFiles& files) {
    const Sheet sheet = packSheet(contents.pictures, scale);
    const auto factor = static_cast<float>(scale);
    detail::Atlas atlas{.animations = contents.animations};
    for (const Picture& page : sheet.pages) {
        files.push_back({pageName(atlas.pages.size()), encodeAtScale(page, scale)});
        atlas.pages.push_back({fs::path(files.back().path).filename().string(), page.size(), factor});
    }
    for (const Artwork& art : contents.pictures) {
        const Sheet::Place& place = sheet.places[atlas.frames.size()];
        detail::AtlasFrame frame{.name = art.name,
                                 .page = static_cast<int>(place.page),
                                 .area = Rect::at(toVec2(place.corner), toVec2(art.keptSize() * scale)),
                                 .sourceSize = toVec2(art.size * scale),
                                 .trimOffset = toVec2(art.offset * scale),
                                 .pivot = art.pivot};
        if (const auto& edges = art.borders)
            frame.borders = {edges->left * factor, edges->top * factor, edges->right * factor,
                             edges->bottom * factor};
        atlas.frames.push_back(std::move(frame));
    }
    return atlasJson(atlas);
}

/// A sprite is left out if a picture has its name, since that is its export.
void addSprites(const Asset& folder, AtlasContents& contents) {
    std::set<std::string> taken;
    for (const Artwork& art : contents.pictures) taken.insert(art.name);
    for (const fs::path& file : folder.inputs) {
        const std::string name = file.lexically_relative(folder.source).replace_extension().generic_string();
        if (isSpriteFile(file) && taken.insert(name).second)
            aseprite::addToAtlas(aseprite::readSprite(must(readFile(file)), file.string()), name, contents);
    }
}

/// In the shape of Aseprite's own JSON, for games that use slices as hit boxes.
Json slicesJson(const aseprite::Sprite& sprite) {
    Json slices = Json::array();
    for (const aseprite::Slice& slice : sprite.slices) {
        Json keys = Json::array();
        for (const aseprite::Slice::Key& key : slice.keys) {
            const Rect& box = key.bounds;
            keys.push(Json::object(
                {{"frame", key.frame},
                 {"bounds",
                  Json::object({{"x", box.x}, {"y", box.y}, {"w", box.width}, {"h", box.height}})}}));
        }
        slices.push(Json::object({{"name", slice.name}, {"keys", keys}}));
    }
    return slices;
}

} // namespace

BuiltFiles buildAtlas(const Asset& asset) {
    AtlasContents contents{loadFolder(asset), {}};
    addSprites(asset, contents);
    if (contents.pictures.empty()) fail(asset.source.string(), ": the folder has no pictures");
    readAnimations(asset.source / "animations.json", contents);
    const int sharpest = std::ranges::max_element(contents.pictures, {}, &Artwork::pixelScale)->pixelScale;
    BuiltFiles files;
    Json atlas;
    for (int scale = 1; scale <= sharpest; scale *= 2) {
        const auto pageName = [&](std::size_t page) {
            return outputName(asset, page == 0 ? ".png" : concat('-', page, ".png"), scale);
        };
        // Where a frame outgrows a page, the file for this scale describes the pages of the one before.
        if (scale == 1 || fitsPage(contents.pictures, scale))
            atlas = buildAtScale(contents, scale, pageName, files);
        files.push_back({outputName(asset, ".json", scale), atlas.toText()});
    }
    return files;
}

bool isSpriteFile(const fs::path& file) {
    const std::string extension = extensionOf(file);
    return extension == ".aseprite" || (extension == ".ase" && !must(readFile(file)).starts_with("ASEF"));
}

BuiltFiles buildSprite(const Asset& asset) {
    const aseprite::Sprite sprite = aseprite::readSprite(must(readFile(asset.source)), asset.source.string());
    const std::string name = asset.name.generic_string();
    BuiltFiles files{{name + ".png", encodeAtScale(aseprite::flatten(sprite, 0), 1)}};
    Json atlas;
    if (sprite.frames.size() == 1 && sprite.slices.empty() && sprite.tags.empty()) {
        const Vec2 size = toVec2(sprite.size);
        atlas = atlasJson({.pages = {{asset.name.filename().string() + ".png", sprite.size}},
                           .frames = {{.name = "0", .area = Rect::at({}, size), .sourceSize = size}}});
    } else {
        AtlasContents contents;
        aseprite::addToAtlas(sprite, "", contents);
        atlas = buildAtScale(
            contents, 1, [&](std::size_t page) { return concat(name, '-', page, ".png"); }, files);
        if (!sprite.slices.empty()) atlas.edit("meta").set("slices", slicesJson(sprite));
    }
    files.push_back({name + ".json", atlas.toText()});
    return files;
}

} // namespace skiff::tools
