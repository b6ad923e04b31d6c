#include "describe/render.hpp"

#include "describe/art_file.hpp"
#include "formats/tiled/document.hpp"
#include "pack/atlas_files/atlas_file.hpp"
#include "pack/atlas_json.hpp"
#include "pack/named_pictures.hpp"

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

/// A level that has only IntGrids would be a blank, so their values get the colours that LDtk shows.
void showValues(Stage& stage, const TileMap& map) {
    if (std::ranges::any_of(map.kinds, [](const TileKind& kind) { return !kind.image.empty(); })) return;
    for (const MapLayer& layer : map.layers) {
        if (!layer.visible) continue;
        const Vec2 size = layer.tileSize != Vec2{} ? layer.tileSize : map.tileSize;
        layer.tiles.forEachCell([&](Vec2i cell) {
            if (const auto color = detail::colorIn(map.kind(layer.tiles[cell]).properties["color"]))
                stage.add
                    .rectangle(layer.offset + (toVec2(cell) + Vec2{0.5F, 0.5F}) * size, size,
                               {.fill = *color})
                    .setAlpha(layer.alpha);
        });
    }
}

/// Like Tiled, makes room for the layers' offsets but not for tiles that reach out of their cells. A level of
/// LDtk keeps its own size.
Vec2 showMap(Stage& stage, TileMap map, bool tilesOnly) {
    Rect offsets;
    for (MapLayer& layer : map.layers) {
        if (map.pixelSize == Vec2{}) offsets = enclosing(offsets, Rect::at(layer.offset, {}));
        layer.parallax = {1, 1};
        if (tilesOnly && layer.kind != MapLayer::Kind::Tiles) layer.visible = false;
    }
    if (!tilesOnly) showValues(stage, map);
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

/// Builds the picture if it is named by its source, and points `image` at the result.
void buildSourceArt(std::string& image, const ScratchFolder& scratch) {
    const fs::path source = image.empty() ? fs::path() : sourceOfPicture(image);
    if (source.empty()) return;
    const fs::path folder = scratch / source.relative_path().parent_path();
    image = (folder / fs::path(image).filename()).string();
    if (fs::exists(image)) return;
    const bool atlas = fs::is_directory(source);
    const Asset asset{source, source.filename(), atlas ? listFiles(source) : std::vector{source}};
    for (const BuiltFile& file :
         (atlas ? buildAtlas : (isSpriteFile(source) ? buildSprite : buildImage))(asset)) {
        writeFile(folder / file.path, file.bytes);
    }
}

std::size_t chosenFrame(const RenderOptions& options, std::size_t count, const std::string& path) {
    const auto frame = static_cast<std::size_t>(options.frame.value_or(0));
    if (frame >= count)
        fail(path, ": it has ", count, " frame(s), counted from 0, so there is no frame ",
             options.frame.value_or(0));
    return frame;
}

/// Writes it as the asset step would, and returns the path to load.
std::string buildAtlasFrom(ForeignAtlas file, const std::string& path, const RenderOptions& options,
                           const ScratchFolder& scratch) {
    for (int page = 0; page < std::ssize(file.atlas.pages); ++page) {
        std::string& image = file.atlas.pages[static_cast<std::size_t>(page)].image;
        buildSourceArt(image, scratch);
        if (const std::optional<Picture> mended = mendedPage(file, page, path)) {
            image = (scratch / concat(page, ".png")).string();
            writeFile(image, encodePng(*mended, 1));
        }
    }
    if (options.frame)
        file.atlas.frames = {file.atlas.frames[chosenFrame(options, file.atlas.frames.size(), path)]};
    file.atlas.animations.clear();
    const fs::path built = scratch / (fs::path(path).filename().string() + ".json");
    writeFile(built, atlasJson(file.atlas).toText());
    return built.string();
}

Subject subjectOf(ArtFile file, const std::string& path, const RenderOptions& options,
                  const ScratchFolder& scratch) {
    if (options.frame && !std::holds_alternative<ForeignAtlas>(file))
        fail(path, ": only a sprite or an atlas has frames");
    if (const auto* font = std::get_if<detail::BitmapFont>(&file)) {
        return {[path](Loader& load) { load.bitmapFont("subject", path); },
                [line = sampleLine(*font)](Stage& stage) { return showLine(stage, line); }};
    }
    if (const auto* atlas = std::get_if<ForeignAtlas>(&file)) {
        return {[built = buildAtlasFrom(*atlas, path, options, scratch)](Loader& load) {
                    load.atlas("subject", built);
                },
                [scale = atlas->atlas.pages[0].scale](Stage& stage) { return showFrames(stage, scale); }};
    }
    TileMap& map = std::get<MapFile>(file).map;
    for (TileKind& kind : map.kinds) buildSourceArt(kind.image, scratch);
    for (MapLayer& layer : map.layers) buildSourceArt(layer.image, scratch);
    return {[map](Loader& load) { load.tileMap("subject", map); },
            [map, tilesOnly = options.tilesOnly](Stage& stage) { return showMap(stage, map, tilesOnly); }};
}

} // namespace

Picture renderFile(const std::string& path, const RenderOptions& options) {
    const std::string wholePath = fs::absolute(path).lexically_normal().string();
    ArtFile file = readArtFile(wholePath, options.level);
    if (const auto* sprite = std::get_if<aseprite::Sprite>(&file))
        return aseprite::flatten(*sprite, chosenFrame(options, sprite->frames.size(), path));
    requirePictures(file, path);
    const ScratchFolder scratch;
    Result<Vec2> size = Error{concat(path, ": it did not finish loading")};
    const Config config{.id = "skiff-render",
                        .size = {1, 1},
                        .scale = Scale::Resize,
                        .background = colors::transparent,
                        .pixelArt = true};
    const Subject subject = subjectOf(std::move(file), wholePath, options, scratch);
    TestGame game(config, makeScene<Preview>(subject, &size), {.drawing = true});
    // The loader knows an atlas only by the file that was built from it.
    if (const std::string cause = size.error().message; !size && cause.starts_with((scratch / "").string()))
        fail(path, cause.substr(std::min(cause.find(": "), cause.size())));
    if (!size) fail(size.error().message);
    if (std::max(size->x, size->y) > maxSide) {
        fail(path, ": at ", size->x, 'x', size->y, " pixels it is larger than ", maxSide, " a side");
    }
    game.resize({std::max(size->x, 1.0F), std::max(size->y, 1.0F)});
    game.advance();
    return game.screenshot();
}

} // namespace skiff::tools
