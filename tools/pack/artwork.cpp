#include "pack/artwork.hpp"

#include "common/picture_file.hpp"
#include "common/process.hpp"
#include "formats/decimal.hpp"
#include "pack/cache.hpp"
#include "pack/svg_links.hpp"

#include <skiff/formats/json.hpp>

#include <algorithm>
#include <bit>
#include <map>

namespace skiff::tools {
namespace {

std::string rasterise(const fs::path& svg) {
    const ScratchFolder scratch;
    const fs::path png = scratch / "picture.png";
    if (!runProgram({"rsvg-convert", "--zoom", concat(masterScale), "--output", png.string(),
                     fs::absolute(svg).string()},
                    "librsvg2-bin")) {
        fail(svg.string(), ": rsvg-convert could not draw it");
    }
    return must(readFile(png));
}

int scaleInName(const fs::path& file) {
    const std::string stem = file.stem().string();
    if (extensionOf(file) == ".svg") return 1;
    return stem.ends_with("@4x") ? 4 : (stem.ends_with("@2x") ? 2 : 1);
}

} // namespace

void Artwork::trim() {
    if (options.attribute("data-trim") == "no" || borders) return;
    // A clear unit stays around what shows, so that filtering still fades the outline.
    Vec2i low = size;
    Vec2i high;
    pixels.forEachCell([&](Vec2i at) {
        if (pixels[at].a == 0) return;
        const Vec2i unit{at.x / pixelScale, at.y / pixelScale};
        low = {std::min(low.x, unit.x - 1), std::min(low.y, unit.y - 1)};
        high = {std::max(high.x, unit.x + 2), std::max(high.y, unit.y + 2)};
    });
    if (high == Vec2i{}) std::tie(low, high) = std::pair(Vec2i{}, Vec2i{1, 1});
    offset = {std::max(low.x, 0), std::max(low.y, 0)};
    const Vec2i end{std::min(high.x, size.x), std::min(high.y, size.y)};
    pixels = cropped(pixels, offset * pixelScale, (end - offset) * pixelScale);
}

std::vector<float> Artwork::numbers(std::string_view option, std::size_t count) const {
    std::vector<float> values;
    std::string_view text = trimmed(options.attribute(option));
    if (text.empty()) return values;
    while (const auto number = detail::popDecimal(text)) {
        values.push_back(Json(*number).real());
        text = trimmed(text.substr(text.starts_with(',') ? 1 : 0));
    }
    if (!text.empty() || values.size() != count) {
        fail(source.string(), ':', options.line, ": ", option, " needs ", count, " number(s)");
    }
    return values;
}

Picture Artwork::atScale(int scale) const {
    Picture picture =
        scale > pixelScale ? enlarged(reduced(pixels, 1), scale) : reduced(pixels, pixelScale / scale);
    if (extensionOf(source) != ".svg") return picture;
    // The low bits of a translucent colour are rounding noise, which compresses badly. Rounding them off
    // changes what is drawn by at most 1 in 255.
    for (Color& color : picture) {
        if (color.a == 0 || color.a == 255) continue;
        const unsigned step = std::min(64U, std::bit_floor(510U / color.a));
        for (std::uint8_t* channel : {&color.r, &color.g, &color.b})
            *channel = static_cast<std::uint8_t>(std::min(255U, (*channel + step / 2) / step * step));
    }
    return picture;
}

Artwork loadArtwork(const fs::path& file) {
    Artwork art{.source = file};
    const std::string bytes = must(readFile(file));
    if (extensionOf(file) != ".svg") {
        art.pixels = decodePicture(bytes, file.string());
        if (std::max(art.pixels.size().x, art.pixels.size().y) > maxPageSize) {
            fail(file.string(), ": too large for an atlas page of ", maxPageSize, " pixels");
        }
        if (scaleInName(file) == 1) art.pixelScale = 1;
        if (scaleInName(file) == 2) art.pixels = enlarged(art.pixels, masterScale / 2);
    } else {
        art.options = must(parseXml(bytes, file.string()));
        Hasher key = Hasher().add("svg", masterScale, bytes);
        hashLinkedFiles(file, key);
        art.pixels = decodePng(cached(key, [&] { return rasterise(file); }), file.string());
    }
    const Vec2i covered = art.pixels.size() + Vec2i{art.pixelScale - 1, art.pixelScale - 1};
    art.size = {covered.x / art.pixelScale, covered.y / art.pixelScale};
    art.pixels = cropped(art.pixels, {}, art.size * art.pixelScale);
    if (const auto pivot = art.numbers("data-pivot", 2); !pivot.empty()) art.pivot = {pivot[0], pivot[1]};
    if (const auto edges = art.numbers("data-borders", 4); !edges.empty())
        art.borders = {edges[0], edges[1], edges[2], edges[3]};
    return art;
}

std::vector<Artwork> loadFolder(const Asset& folder) {
    std::map<std::string, fs::path> sharpest;
    for (const fs::path& file : folder.inputs) {
        if (extensionOf(file) != ".svg" && !isPictureName(file)) continue;
        std::string name = file.lexically_relative(folder.source).replace_extension().generic_string();
        if (scaleInName(file) > 1) name.resize(name.size() - 3);
        fs::path& best = sharpest[name];
        const auto rank = [](const fs::path& path) {
            return std::tuple(extensionOf(path) == ".svg", extensionOf(path) == ".png", scaleInName(path));
        };
        if (best.empty() || rank(file) > rank(best)) best = file;
    }
    const std::vector<std::pair<std::string, fs::path>> files(sharpest.begin(), sharpest.end());
    std::vector<Artwork> pictures(files.size());
    inParallel(files.size(), [&](std::size_t i) {
        pictures[i] = loadArtwork(files[i].second);
        pictures[i].name = files[i].first;
        pictures[i].trim();
    });
    return pictures;
}

std::string encodeAtScale(const Picture& picture, int scale) {
    // Few screens ask for 4x, and packing it hard would take most of the build.
    return encodePng(picture, scale < masterScale ? 9 : 5);
}

BuiltFiles buildImage(const Asset& asset) {
    const Artwork art = loadArtwork(asset.source);
    const int sharpest = std::clamp(maxPageSize / std::max(art.size.x, art.size.y), 1, masterScale);
    BuiltFiles files;
    for (int scale = 1; scale <= sharpest; scale *= 2) {
        files.push_back({outputName(asset, ".png", scale), encodeAtScale(art.atScale(scale), scale)});
    }
    return files;
}

} // namespace skiff::tools
