#include "describe/inspect.hpp"

#include "describe/art_file.hpp"

#include <algorithm>
#include <array>
#include <set>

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
    const std::array shapes{"rectangle", "ellipse", "point", "polygon", "polyline", "text", "tile"};
    return with(Json::object({{"id", object.id},
                              {"shape", shapes.at(static_cast<std::size_t>(object.shape))},
                              {"box", boxOf(object.box)}}),
                {{"name", object.name},
                 {"class", object.type},
                 {"tile", object.tile ? Json(object.tile.id) : Json()},
                 {"text", object.label.text},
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
              {"image", layer.image},
              {"properties", layer.properties}});
    if (layer.kind == MapLayer::Kind::Tiles) {
        about.set("cells", boxOf(Rect::at(toVec2(layer.firstCell), toVec2(layer.tiles.size()))));
        about.set("tiles", std::ranges::count_if(layer.tiles, [](Tile tile) { return tile.id != 0; }));
    }
    for (const MapObject& object : layer.objects) about.edit("objects").push(describe(object));
    return about;
}

Json describe(const TiledFile& file) {
    const TileMap& map = file.map;
    const std::array orientations{"orthogonal", "isometric", "staggered", "hexagonal"};
    Json about =
        with(Json::object({{"kind", file.kind},
                           {"orientation", orientations.at(static_cast<std::size_t>(map.orientation))},
                           {"size", pairOf(toVec2(map.size))},
                           {"tileSize", pairOf(map.tileSize)},
                           {"bounds", boxOf(map.bounds())}}),
             {{"class", map.type}, {"properties", map.properties}});
    about.set("tileKinds", std::ranges::count_if(map.kinds, [](auto& kind) { return !kind.image.empty(); }));
    about.set("animatedKinds",
              std::ranges::count_if(map.kinds, [](auto& kind) { return !kind.animation.empty(); }));
    std::set<std::string> images;
    for (const TileKind& kind : map.kinds) images.insert(kind.image);
    for (const MapLayer& layer : map.layers) {
        images.insert(layer.image);
        about.edit("layers").push(describe(layer));
    }
    images.erase("");
    for (const std::string& image : images) about.edit("images").push(image);
    return about;
}

Json describe(const detail::Atlas& atlas) {
    Json about = Json::object({{"kind", "atlas"}, {"scale", atlas.pages[0].scale}});
    for (const detail::AtlasPage& page : atlas.pages) about.edit("images").push(page.image);
    for (const detail::AtlasFrame& frame : atlas.frames) {
        const Vec2 stored = frame.rotated ? Vec2{frame.area.height, frame.area.width} : frame.area.size();
        about.edit("frames").push(with(Json::object({{"name", frame.name},
                                                     {"size", pairOf(frame.sourceSize)},
                                                     {"page", frame.page},
                                                     {"area", boxOf(frame.area)}}),
                                       {{"rotated", frame.rotated},
                                        {"trimmed", stored != frame.sourceSize},
                                        {"pivot", frame.pivot ? pairOf(*frame.pivot) : Json()}}));
    }
    for (const detail::AtlasAnimation& animation : atlas.animations) {
        Json entry = Json::object({{"name", animation.name}});
        for (const auto& step : animation.steps) {
            entry.edit("frames").push(step.frame);
            if (step.seconds > 0) entry.edit("seconds").push(step.seconds);
        }
        about.edit("animations").push(entry);
    }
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
    for (const std::string& page : font.pages) about.edit("images").push(page);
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

Json inspectFile(const std::string& path) {
    Json about = std::visit([](const auto& file) { return describe(file); }, readArtFile(path));
    for (const Json& entry : about["images"].items()) {
        const std::string image(entry.text());
        if (!fs::exists(image) && sourceOfPicture(image).empty())
            fail(path, ": its picture ", image, " is missing");
    }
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
