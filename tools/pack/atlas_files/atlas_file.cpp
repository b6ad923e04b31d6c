#include "pack/atlas_files/atlas_file.hpp"

#include "common/picture_file.hpp"
#include "formats/native/aseprite_tags.hpp"
#include "formats/source_text.hpp"
#include "pack/atlas_json.hpp"
#include "pack/named_pictures.hpp"

#include <algorithm>

namespace skiff::tools {
namespace {

/// `reference` if that leads to a picture. Otherwise files were moved or renamed after the export, so this
/// tries the atlas's own name if it has `onePage`, and the same name beside the atlas.
std::string findPage(const fs::path& atlas, std::string_view reference, bool onePage) {
    if (reference.find("://") != std::string_view::npos) return std::string(reference);
    const std::string ownName = onePage ? atlas.stem().string() + ".png" : "";
    for (const std::string_view name :
         {reference, std::string_view(ownName), reference.substr(reference.find_last_of("/\\") + 1)}) {
        if (!name.empty() && pictureExists(detail::resolvePath(atlas.string(), name)))
            return std::string(name);
    }
    return reference.empty() ? ownName : std::string(reference);
}

bool needsMending(const ForeignAtlas& atlas, int page) {
    return atlas.premultiplied.contains(page) ||
           std::ranges::any_of(atlas.upsideDown,
                               [&](std::size_t frame) { return atlas.atlas.frames[frame].page == page; });
}

fs::path pageFile(const ForeignAtlas& atlas, int page, const fs::path& file) {
    return detail::resolvePath(file.string(), atlas.atlas.pages[static_cast<std::size_t>(page)].image);
}

bool beginsLikeJson(std::string_view bytes) {
    const std::size_t first = bytes.find_first_of("{:");
    return first != std::string_view::npos && bytes[first] == '{' && first < 16;
}

} // namespace

bool isForeignAtlas(const fs::path& file, std::string_view bytes) {
    if (extensionOf(file) == ".atlas") return !beginsLikeJson(bytes);
    const std::string text = decodeTextFile(bytes.substr(0, 65536), "").text;
    return text.find("<TextureAtlas") != std::string::npos && text.find("<SubTexture") != std::string::npos;
}

ForeignAtlas readForeignAtlas(const fs::path& file, std::string_view bytes) {
    ForeignAtlas read = extensionOf(file) == ".atlas" ? readLibgdxAtlas(bytes, file.string())
                                                      : readStarlingAtlas(bytes, file.string());
    for (detail::AtlasPage& page : read.atlas.pages)
        page.image = findPage(file, page.image, read.atlas.pages.size() == 1);
    return read;
}

std::optional<Picture> mendedPage(const ForeignAtlas& atlas, int page, const fs::path& file) {
    if (!needsMending(atlas, page)) return std::nullopt;
    const std::string source = pageFile(atlas, page, file).string();
    if (!fs::exists(source)) fail(missingPicture(file, source));
    const Picture stored = decodePicture(must(readFile(source)), source);
    Picture mended = stored;
    // Frames may share their pixels, but many more than fit the page would only take time.
    double pixelsLeft = 16.0 * stored.size().x * stored.size().y;
    std::set<std::pair<float, float>> done;
    for (const std::size_t index : atlas.upsideDown) {
        const detail::AtlasFrame& frame = atlas.atlas.frames[index];
        if (frame.page != page || !done.emplace(frame.area.x, frame.area.y).second) continue;
        const Vec2i low = toCell(frame.area.position());
        const Vec2i high = low + toCell(frame.area.size()) - Vec2i{1, 1};
        if (!frame.area.empty() && !stored.contains(high))
            fail(file.string(), ": frame \"", frame.name, "\" lies outside ", source);
        if ((pixelsLeft -= frame.area.width * frame.area.height) < 0)
            fail(file.string(), ": its rotated frames overlap");
        for (int y = low.y; y <= high.y; ++y) {
            for (int x = low.x; x <= high.x; ++x) mended[{x, y}] = stored[low + high - Vec2i{x, y}];
        }
    }
    if (!atlas.premultiplied.contains(page)) return mended;
    for (Color& pixel : mended) {
        for (std::uint8_t* level : {&pixel.r, &pixel.g, &pixel.b})
            *level = static_cast<std::uint8_t>(
                pixel.a == 0 ? 0 : std::min(255, (*level * 255 + pixel.a / 2) / pixel.a));
    }
    return mended;
}

bool mendJsonAtlas(Json& atlas, const fs::path& file) {
    bool changed = detail::placeAsepriteTags(atlas, file.string());
    const auto mend = [&](Json page, bool onePage) {
        const std::string found = findPage(file, page["image"].text(), onePage);
        if (page["image"].text().empty() || found == page["image"].text()) return page;
        changed = true;
        return page.set("image", found);
    };
    Json pages;
    for (const Json& page : atlas["textures"].items()) pages.push(mend(page, atlas["textures"].size() == 1));
    if (!pages.isNull()) {
        atlas.set("textures", std::move(pages));
    } else if (atlas.has("meta")) {
        atlas.set("meta", mend(atlas["meta"], true));
    }
    return changed;
}

bool planAtlasFile(Asset& asset) {
    const std::string extension = extensionOf(asset.source);
    if (extension != ".json" && extension != ".xml" && extension != ".atlas") return false;
    const std::string bytes = must(readFile(asset.source));
    if (extension != ".json" && isForeignAtlas(asset.source, bytes)) {
        const ForeignAtlas read = readForeignAtlas(asset.source, bytes);
        for (int page = 0; page < std::ssize(read.atlas.pages); ++page) {
            asset.findings += read.atlas.pages[static_cast<std::size_t>(page)].image + '\n';
            if (needsMending(read, page)) asset.link(pageFile(read, page, asset.source));
        }
        return true;
    }
    if (decodeTextFile(bytes, "").text.find("\"frame\"") == std::string::npos) return false;
    Result<Json> atlas = parseJson(bytes, asset.source.string());
    if (!atlas || (!atlas->has("frames") && !atlas->has("textures"))) return false;
    if (!mendJsonAtlas(*atlas, asset.source) && extension == ".json") return false;
    asset.findings = atlas->toText();
    return true;
}

BuiltFiles buildAtlasFile(const Asset& asset) {
    const std::string name = asset.name.generic_string();
    if (extensionOf(asset.source) == ".json") return {{name, asset.findings}};
    BuiltFiles files{{name, must(readFile(asset.source))}};
    if (!isForeignAtlas(asset.source, files[0].bytes)) return {files[0], {name + ".json", asset.findings}};
    ForeignAtlas read = readForeignAtlas(asset.source, files[0].bytes);
    for (int page = 0; page < std::ssize(read.atlas.pages); ++page) {
        const std::optional<Picture> mended = mendedPage(read, page, asset.source);
        if (!mended) continue;
        files.push_back({concat(name, '-', page, ".png"), encodePng(*mended, 9)});
        read.atlas.pages[static_cast<std::size_t>(page)].image =
            fs::path(files.back().path).filename().string();
    }
    files.push_back({name + ".json", atlasJson(read.atlas).toText()});
    return files;
}

} // namespace skiff::tools
