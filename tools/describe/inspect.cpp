#include "describe/inspect.hpp"

#include "describe/art_file.hpp"
#include "formats/tiled/document.hpp"
#include "pack/aseprite/frames.hpp"

#include <algorithm>
#include <array>

namespace skiff::tools {
namespace {

Json pairOf(Vec2 v) {
    return Json::array({v.x, v.y});
}

Json boxOf(const Rect& box) {
    return Json::array({box.x, box.y, box.width, box.height});
}

/// Adds the members that say something.
Json with(Json object, std::initializer_list<Json::Member> optional) {
    for (const auto& [key, value] : optional) {
        if (!value.isNull() && value != "" && value != false) object.set(key, value);
    }
    return object;
}

Json describe(const MapObject& object) {
    const std::array shapes{"rectangle", "ellipse", "point", "polygon",
                            "polyline",  "text",    "tile",  "capsule"};
    return with(Json::object({{"id", object.id},
                              {"shape", shapes.at(static_cast<std::size_t>(object.shape))},
                              {"box", boxOf(object.box)}}),
                {{"name", object.name},
                 {"class", object.type},
                 {"tile", object.tile ? Json(object.tile.id) : Json()},
                 {"text", object.label.text},
                 {"opacity", object.alpha < 1 ? Json(object.alpha) : Json()},
                 {"properties", object.properties}});
}

Json describe(const MapLayer& layer) {
    const std::array kinds{"tiles", "objects", "image"};
    Json about =
        with(Json::object({{"name", layer.name}, {"kind", kinds.at(static_cast<std::size_t>(layer.kind))}}),
             {{"group", layer.group},
              {"class", layer.type},
              {"hidden", !layer.visible},
              {"opacity", layer.alpha < 1 ? Json(layer.alpha) : Json()},
              {"offset", layer.offset != Vec2{} ? pairOf(layer.offset) : Json()},
              {"parallax", layer.parallax != Vec2{1, 1} ? pairOf(layer.parallax) : Json()},
              {"blend", layer.blend != MapLayer::Blend::Normal
                            ? split(detail::blendNames, ' ').at(static_cast<std::size_t>(layer.blend))
                            : ""},
              {"tileSize", layer.tileSize != Vec2{} ? pairOf(layer.tileSize) : Json()},
              {"image", layer.image},
              {"properties", layer.properties}});
    if (layer.kind == MapLayer::Kind::Tiles) {
        about.set("cells", boxOf(Rect::at(toVec2(layer.firstCell), toVec2(layer.tiles.size()))));
        const auto count = [](const MapLayer& cells) {
            return std::ranges::count_if(cells.tiles, [](Tile tile) { return tile.id != 0; });
        };
        about.set("tiles", count(layer));
        for (const MapLayer& overlay : layer.overlays)
            about.set("overlaidTiles", about["overlaidTiles"].integer() + count(overlay));
    }
    for (const MapObject& object : layer.objects) about.edit("objects").push(describe(object));
    return about;
}

Json describe(const MapFile& file) {
    const TileMap& map = file.map;
    const std::array orientations{"orthogonal", "isometric", "staggered", "hexagonal", "oblique"};
    Json about =
        with(Json::object({{"kind", file.kind},
                           {"orientation", orientations.at(static_cast<std::size_t>(map.orientation))},
                           {"size", pairOf(toVec2(map.size))},
                           {"tileSize", pairOf(map.tileSize)},
                           {"bounds", boxOf(map.bounds())}}),
             {{"skew", map.skew != Vec2{} ? pairOf(map.skew) : Json()},
              {"class", map.type},
              {"properties", map.properties},
              {"levels", file.levels}});
    about.set("tileKinds", std::ranges::count_if(map.kinds, [](auto& kind) { return !kind.image.empty(); }));
    about.set("animatedKinds",
              std::ranges::count_if(map.kinds, [](auto& kind) { return !kind.animation.empty(); }));
    for (const MapLayer& layer : map.layers) about.edit("layers").push(describe(layer));
    return about;
}

void addAnimations(const std::vector<detail::AtlasAnimation>& animations, Json& about) {
    for (const detail::AtlasAnimation& animation : animations) {
        Json entry = Json::object({{"name", animation.name}});
        for (const auto& step : animation.steps) {
            entry.edit("frames").push(step.frame);
            if (step.seconds > 0) entry.edit("seconds").push(step.seconds);
        }
        if (animation.repeat > 0) entry.set("repeat", animation.repeat);
        about.edit("animations").push(entry);
    }
}

Json bordersJson(const std::optional<detail::AtlasBorders>& edges) {
    return edges ? Json::array({edges->left, edges->top, edges->right, edges->bottom}) : Json();
}

Json describe(const aseprite::Sprite& sprite) {
    const std::array kinds{"image", "group", "tiles"};
    const std::vector<std::string_view> modes =
        split("normal multiply screen overlay darken lighten color-dodge color-burn hard-light soft-light "
              "difference exclusion "
              "hue saturation color luminosity addition subtract divide",
              ' ');
    Json about = Json::object(
        {{"kind", "sprite"},
         {"size", pairOf(toVec2(sprite.size))},
         {"colors", sprite.bytesPerPixel == 4 ? "rgba" : (sprite.bytesPerPixel == 2 ? "grey" : "indexed")}});
    for (const aseprite::Layer& layer : sprite.layers) {
        about.edit("layers").push(with(
            Json::object({{"name", layer.name}, {"kind", kinds.at(static_cast<std::size_t>(layer.kind))}}),
            {{"group", layer.parent < 0 ? "" : sprite.layers[static_cast<std::size_t>(layer.parent)].name},
             {"hidden", !layer.visible},
             {"blend", layer.blend == aseprite::BlendMode::Normal
                           ? ""
                           : modes.at(static_cast<std::size_t>(layer.blend))}}));
    }
    AtlasContents contents;
    aseprite::addToAtlas(sprite, "", contents);
    for (std::size_t i = 0; i < contents.pictures.size(); ++i) {
        const Artwork& art = contents.pictures[i];
        const bool slice = i >= sprite.frames.size();
        about.edit(slice ? "slices" : "frames")
            .push(with(Json::object({{"name", art.name}, {"size", pairOf(toVec2(art.size))}}),
                       {{"seconds", slice ? Json() : Json(sprite.frames[i].milliseconds / 1000.0)},
                        {"pivot", art.pivot ? pairOf(*art.pivot) : Json()},
                        {"borders", bordersJson(art.borders)}}));
    }
    addAnimations(contents.animations, about);
    return about;
}

Json describe(const ForeignAtlas& file) {
    const detail::Atlas& atlas = file.atlas;
    Json about = Json::object({{"kind", "atlas"}, {"scale", atlas.pages[0].scale}});
    for (const detail::AtlasFrame& frame : atlas.frames) {
        const Vec2 stored = frame.rotated ? Vec2{frame.area.height, frame.area.width} : frame.area.size();
        about.edit("frames").push(
            with(Json::object({{"name", frame.name},
                               {"size", pairOf(frame.sourceSize)},
                               {"page", frame.page},
                               {"area", boxOf(frame.area)}}),
                 {{"rotated", frame.rotated},
                  {"trimmed", stored != frame.sourceSize},
                  {"offset", frame.trimOffset != Vec2{} ? pairOf(frame.trimOffset) : Json()},
                  {"pivot", frame.pivot ? pairOf(*frame.pivot) : Json()},
                  {"borders", bordersJson(frame.borders)}}));
    }
    addAnimations(atlas.animations, about);
    return about;
}

Json describe(const detail::BitmapFont& font) {
    Json about = Json::object({{"kind", "font"},
                               {"face", font.face},
                               {"size", font.size},
                               {"lineHeight", font.lineHeight},
                               {"base", font.base},
                               {"glyphs", font.glyphs.size()},
                               {"kernings", font.kernings.size()}});
    if (font.distanceRange > 0) about.set("distanceRange", font.distanceRange);
    return about;
}

std::string inWords(const Json& value) {
    return printable(value.type() == Json::Type::Text ? std::string(value.text()) : value.toText());
}

/// An entry of a list on one line, with its own lists of entries only counted.
std::string lineOf(const Json& entry) {
    if (entry.members().empty()) return inWords(entry);
    std::string line = inWords(entry["name"]) + ':';
    for (const auto& [key, value] : entry.members()) {
        if (key == "name") continue;
        const bool counted = key == "objects" || key == "frames";
        line += concat(line.ends_with(':') ? " " : ", ", key);
        if (value != true) line += concat(' ', counted ? concat(value.size()) : inWords(value));
    }
    return line;
}

} // namespace

Json inspectFile(const std::string& path, const std::string& level) {
    const ArtFile file = readArtFile(path, level);
    requirePictures(file, path);
    Json about = std::visit([](const auto& each) { return describe(each); }, file);
    for (const std::string& picture : picturesOf(file)) about.edit("images").push(picture);
    return about;
}

std::string summaryOf(const Json& description) {
    std::string summary;
    for (const auto& [key, value] : description.members()) {
        if (value[0].type() < Json::Type::Text) {
            summary += concat(key, ": ", inWords(value), '\n');
            continue;
        }
        summary += concat(key, ": ", value.size(), '\n');
        for (const Json& entry : value.items()) summary += concat("  ", lineOf(entry), '\n');
    }
    return summary;
}

} // namespace skiff::tools
