#include "describe/render.hpp"

#include "describe/art_file.hpp"
#include "pack/asset.hpp"

#include <skiff/app/test_game.hpp>
#include <skiff/nodes/tile_map_view.hpp>

#include <algorithm>
#include <cmath>

namespace skiff::tools {
namespace {

constexpr float maxSide = 8192;
constexpr float gap = 4;

/// What to load, and how to lay it out from (0, 0). `show` returns the size that it took.
struct Subject {
    Function<void(Loader&)> load;
    Function<Vec2(Stage&)> show;
};

class Preview : public Scene {
public:
    Preview(Subject subject, Result<Vec2>* outcome) : subject_(std::move(subject)), outcome_(outcome) {}

private:
    void preload(Loader& load) override { subject_.load(load); }
    void loadFailed(std::span<const Error> errors) override { *outcome_ = errors[0]; }
    void create() override { *outcome_ = subject_.show(*this); }

    Subject subject_;
    Result<Vec2>* outcome_;
};

Vec2 ceiled(Vec2 v) {
    return {std::ceil(v.x), std::ceil(v.y)};
}

/// Like Tiled, makes room for the layers' offsets but not for tiles that reach out of their cells.
Vec2 showMap(Stage& stage, TileMap map, bool tilesOnly) {
    Rect offsets;
    for (MapLayer& layer : map.layers) {
        offsets = enclosing(offsets, Rect::at(layer.offset, {}));
        layer.parallax = {1, 1};
        if (tilesOnly && layer.kind != MapLayer::Kind::Tiles) layer.visible = false;
    }
    const Rect bounds = map.bounds();
    const Vec2 before = ceiled(-offsets.position());
    TileMapView(stage, std::move(map)).teleport(before - bounds.position());
    return before + ceiled(bounds.size()) + ceiled({offsets.right(), offsets.bottom()});
}

/// `scale` gives the frames the size that they have on their pages. Where that is too large they are halved.
Vec2 showFrames(Stage& stage, float scale) {
    const std::vector<Frame> frames = stage.assets().frames("subject");
    float area = 0;
    for (const Frame frame : frames) area += (frame.size().x * scale + gap) * (frame.size().y * scale + gap);
    Rect all;
    Vec2 pen;
    const Group sheet = stage.add.group();
    for (const Frame frame : frames) {
        if (pen.x > std::sqrt(area)) pen = {0, all.bottom() + gap};
        const Sprite sprite = stage.add.to(sheet).sprite(pen, frame);
        sprite.setOrigin({0, 0});
        sprite.setScale(scale);
        const Vec2 size = ceiled(frame.size() * scale);
        all = enclosing(all, Rect::at(pen, size));
        pen.x += size.x + gap;
    }
    while (std::max(all.width, all.height) * sheet.scale().x > maxSide) sheet.setScale(sheet.scale() / 2);
    return ceiled(all.size() * sheet.scale());
}

std::string sampleLine(const detail::BitmapFont& font) {
    std::string line = "The quick brown fox jumps over the lazy dog 0123456789";
    const auto known = [&](char letter) { return font.glyph(static_cast<char32_t>(letter)) != nullptr; };
    if (std::ranges::all_of(line, known)) return line;
    line.clear();
    for (std::size_t i = 0; i < font.glyphs.size() && i < 40; ++i) {
        if (font.glyphs[i].code >= ' ') appendCodePoint(line, font.glyphs[i].code);
    }
    return line;
}

Vec2 showLine(Stage& stage, const std::string& line) {
    const Text text = stage.add.bitmapText({gap, gap}, line, {.size = 0, .font = "subject"});
    text.setOrigin({0, 0});
    return ceiled(text.size()) + Vec2{gap, gap} * 2;
}

/// Builds the picture if a map names SVG sources, and points `image` at the result.
void buildSourceArt(std::string& image, const ScratchFolder& scratch) {
    const fs::path source = image.empty() ? fs::path() : sourceOfPicture(image);
    if (source.empty()) return;
    const fs::path folder = scratch / source.relative_path().parent_path();
    image = (folder / fs::path(image).filename()).string();
    if (fs::exists(image)) return;
    const bool atlas = fs::is_directory(source);
    const Asset asset{source, source.filename(), atlas ? listFiles(source) : std::vector{source}};
    for (const BuiltFile& file : atlas ? buildAtlas(asset) : buildImage(asset)) {
        writeFile(folder / file.path, file.bytes);
    }
}

Subject subjectOf(const std::string& path, bool tilesOnly, const ScratchFolder& scratch) {
    ArtFile file = readArtFile(path);
    if (const auto* font = std::get_if<detail::BitmapFont>(&file)) {
        return {[path](Loader& load) { load.bitmapFont("subject", path); },
                [line = sampleLine(*font)](Stage& stage) { return showLine(stage, line); }};
    }
    if (const auto* atlas = std::get_if<detail::Atlas>(&file)) {
        return {[path](Loader& load) { load.atlas("subject", path); },
                [scale = atlas->pages[0].scale](Stage& stage) { return showFrames(stage, scale); }};
    }
    TileMap& map = std::get<TiledFile>(file).map;
    for (TileKind& kind : map.kinds) buildSourceArt(kind.image, scratch);
    for (MapLayer& layer : map.layers) buildSourceArt(layer.image, scratch);
    return {[map](Loader& load) { load.tileMap("subject", map); },
            [map, tilesOnly](Stage& stage) { return showMap(stage, map, tilesOnly); }};
}

} // namespace

Picture renderFile(const std::string& path, bool tilesOnly) {
    const ScratchFolder scratch;
    Result<Vec2> size = Error{concat(path, ": it did not finish loading")};
    const Config config{.id = "skiff-render",
                        .size = {1, 1},
                        .scale = Scale::Resize,
                        .background = colors::transparent,
                        .pixelArt = true};
    const Subject subject = subjectOf(fs::absolute(path).lexically_normal().string(), tilesOnly, scratch);
    TestGame game(config, makeScene<Preview>(subject, &size), {.drawing = true});
    if (!size) fail(size.error().message);
    if (std::max(size->x, size->y) > maxSide) {
        fail(path, ": at ", size->x, 'x', size->y, " pixels it is larger than ", maxSide, " a side");
    }
    game.resize({std::max(size->x, 1.0F), std::max(size->y, 1.0F)});
    game.advance();
    return game.screenshot();
}

} // namespace skiff::tools
