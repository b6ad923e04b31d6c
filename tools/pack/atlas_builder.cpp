#include "core/report.hpp"
#include "pack/sheet.hpp"

#include <skiff/formats/json.hpp>

#include <algorithm>
#include <array>
#include <ranges>

namespace skiff::tools {
namespace {

Json sizeJson(Vec2i size) {
    return Json::object({{"w", size.x}, {"h", size.y}});
}

Json boxJson(Vec2i corner, Vec2i size) {
    return Json::object({{"x", corner.x}, {"y", corner.y}, {"w", size.x}, {"h", size.y}});
}

Json frameJson(const Artwork& art, Vec2i corner, int scale) {
    Json frame = Json::object({{"frame", boxJson(corner, art.keptSize() * scale)}});
    if (art.keptSize() != art.size) {
        frame.set("trimmed", true);
        frame.set("spriteSourceSize", boxJson(art.offset * scale, art.keptSize() * scale));
        frame.set("sourceSize", sizeJson(art.size * scale));
    }
    if (const auto pivot = art.numbers("data-pivot", 2); !pivot.empty()) {
        frame.set("pivot", Json::object({{"x", pivot[0]}, {"y", pivot[1]}}));
    }
    const auto borders = art.numbers("data-borders", 4);
    for (std::size_t i = 0; i < borders.size(); ++i) {
        const std::array edges{"left", "top", "right", "bottom"};
        frame.edit("borders").set(edges.at(i), borders[i] * static_cast<float>(scale));
    }
    return frame;
}

/// The frames that a name stands for. One that ends in "*" gives all that start so, "run-2" before "run-10".
std::vector<std::string_view> framesMatching(std::string_view pattern, std::vector<std::string_view> names) {
    const bool many = pattern.ends_with('*');
    if (many) pattern.remove_suffix(1);
    std::erase_if(names,
                  [&](std::string_view name) { return many ? !name.starts_with(pattern) : name != pattern; });
    std::ranges::sort(names, {}, [](std::string_view name) { return std::pair(name.size(), name); });
    return names;
}

Json readAnimations(const fs::path& file, const std::vector<Artwork>& pictures) {
    if (!fs::exists(file)) return {};
    const Json source = must(parseJson(must(readFile(file)), file.string()));
    if (source.type() != Json::Type::Object) fail(file.string(), R"(: expected {"NAME": ["FRAME", ...]})");
    std::vector<std::string_view> names(pictures.size());
    std::ranges::copy(pictures | std::views::transform(&Artwork::name), names.begin());
    Json animations;
    for (const auto& [name, patterns] : source.members()) {
        for (const Json& pattern : patterns.size() > 0 ? patterns.items() : std::span(&patterns, 1)) {
            const auto frames = framesMatching(pattern.text(), names);
            if (frames.empty()) {
                fail(file.string(), ": \"", name,
                     "\": ", detail::unknownName("frame", pattern.text(), names));
            }
            for (const std::string_view frame : frames) animations.edit(name).push(frame);
        }
    }
    return animations;
}

/// Adds the pages to `files`, and describes them: one in TexturePacker's hash form, more in its multi-page
/// form.
Json buildAtScale(const Asset& asset, const std::vector<Artwork>& pictures, int scale, BuiltFiles& files) {
    const Sheet sheet = packSheet(pictures, scale);
    Json atlas;
    for (std::size_t page = 0; page < sheet.pages.size(); ++page) {
        const fs::path image = outputName(asset, page == 0 ? ".png" : concat('-', page, ".png"), scale);
        files.push_back({image.generic_string(), encodeAtScale(sheet.pages[page], scale)});
        Json about = Json::object({{"image", image.filename().string()},
                                   {"size", sizeJson(sheet.pages[page].size())},
                                   {"scale", scale}});
        for (std::size_t i = 0; i < pictures.size(); ++i) {
            if (sheet.places[i].page != page) continue;
            Json frame = frameJson(pictures[i], sheet.places[i].corner, scale);
            if (sheet.pages.size() == 1) {
                atlas.edit("frames").set(pictures[i].name, frame);
            } else {
                about.edit("frames").push(frame.set("filename", pictures[i].name));
            }
        }
        sheet.pages.size() == 1 ? atlas.set("meta", about) : atlas.edit("textures").push(about);
    }
    return atlas;
}

} // namespace

BuiltFiles buildAtlas(const Asset& asset) {
    const std::vector<Artwork> pictures = loadFolder(asset);
    const Json animations = readAnimations(asset.source / "animations.json", pictures);
    const int sharpest = std::ranges::any_of(pictures, &Artwork::scalable) ? masterScale : 1;
    BuiltFiles files;
    Json atlas;
    for (int scale = 1; scale <= sharpest; scale *= 2) {
        // Where a frame outgrows a page, the file for this scale describes the pages of the one before.
        if (scale == 1 || fitsPage(pictures, scale)) atlas = buildAtScale(asset, pictures, scale, files);
        if (!animations.isNull()) atlas.set("animations", animations);
        files.push_back({outputName(asset, ".json", scale), atlas.toText()});
    }
    return files;
}

} // namespace skiff::tools
