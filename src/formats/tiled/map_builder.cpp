#include "formats/tiled/map_builder.hpp"

#include "formats/source_text.hpp"

#include <cmath>

namespace skiff::detail {
namespace {

/// Roughly the memory that a value takes. The figures are fixed so that every host refuses the same maps.
std::size_t weightOf(const Json& value) {
    std::size_t weight = 128 + value.text().size();
    for (const Json& item : value.items()) weight += weightOf(item);
    for (const auto& [key, member] : value.members()) weight += key.size() + weightOf(member);
    return weight;
}

} // namespace

Result<TileMap> MapBuilder::build() {
    const Json& source = reader_.files()[0].document;
    indexClasses();
    readHeader(source);
    for (const Json& entry : source["tilesets"].items())
        addTileset(entry, whole(entry, "firstgid", 1, 1 << 24, 1));
    readLayers(source["layers"], {}, map_.layers);
    if (failed()) return error_;
    return std::move(map_);
}

void MapBuilder::readHeader(const Json& source) {
    const std::string_view orientation = source["orientation"].text();
    const int place = placeIn("orthogonal isometric staggered hexagonal oblique", orientation);
    if (place < 0) return fail(source, concat("unknown orientation \"", orientation, '"'));
    map_.orientation = static_cast<TileMap::Orientation>(place);
    const int smallest = isStaggered(map_) ? 2 : 1;
    map_.size = {whole(source, "width", 0, 1'000'000), whole(source, "height", 0, 1'000'000)};
    map_.tileSize =
        toVec2({whole(source, "tilewidth", smallest, 16384), whole(source, "tileheight", smallest, 16384)});
    map_.pixelSize = point(source, "pixelwidth", "pixelheight");
    if (map_.orientation == TileMap::Orientation::Oblique) map_.skew = point(source, "skewx", "skewy");
    if (map_.skew.x * map_.skew.y == map_.tileSize.x * map_.tileSize.y)
        fail(source, "its skew folds the grid into a line");
    map_.staggerColumns = source["staggeraxis"].text() == "x";
    map_.staggerEven = source["staggerindex"].text() == "even";
    map_.hexSide = static_cast<float>(whole(source, "hexsidelength", 0, 16384));
    map_.rightToLeft = source["renderorder"].text().starts_with("left");
    map_.bottomToTop = source["renderorder"].text().ends_with("up");
    map_.parallaxOrigin = point(source, "parallaxoriginx", "parallaxoriginy");
    map_.background = colorIn(source["backgroundcolor"]);
    map_.type = source["class"].text();
    addProperties(source, source["properties"], map_.properties);
    addDefaults(source, map_.type, "map", map_.properties);
    completeClassValues(source, map_.properties);
}

void MapBuilder::fail(const Json& source, std::string_view cause) {
    if (failed()) return;
    const int line = source["@line"].integer();
    error_.message = concat(path_, line > 0 ? concat(':', line) : "", ": ", place_, cause);
}

bool MapBuilder::spend(const Json& source, std::size_t bytes) {
    if (bytes > budget_) fail(source, "the map would take more than 128 MB");
    budget_ = failed() ? 0 : budget_ - bytes;
    return !failed();
}

float MapBuilder::real(const Json& source, std::string_view key, float fallback) {
    const Json& value = source[key];
    if (value.isNull()) return fallback;
    const auto number = numberIn(value);
    if (number && std::fabs(*number) <= 1e8) return static_cast<float>(*number);
    fail(source, concat('"', key, "\" must be a number within 100 million of zero"));
    return fallback;
}

Vec2 MapBuilder::point(const Json& source, std::string_view xKey, std::string_view yKey, Vec2 fallback) {
    return {real(source, xKey, fallback.x), real(source, yKey, fallback.y)};
}

int MapBuilder::whole(const Json& source, std::string_view key, int low, int high, int fallback) {
    const double number = source.has(key) ? numberIn(source[key]).value_or(0.5) : fallback;
    if (number >= low && number <= high && number == std::floor(number)) return static_cast<int>(number);
    fail(source, concat('"', key, "\" must be a whole number from ", low, " to ", high));
    return low;
}

const TiledReader::File& MapBuilder::fileNamedBy(const Json& reference) {
    const std::string path = resolvePath(path_, reference.text());
    for (const TiledReader::File& file : reader_.files().subspan(1)) {
        if (file.path == path) return file;
    }
    fail(reference, concat('"', reference.text(), "\" is not a tileset or template"));
    return reader_.files()[0];
}

void MapBuilder::addProperties(const Json& source, const Json& list, Json& properties, int depth) {
    if (list.size() + properties.size() > 2 * maxProperties || list.size() > maxProperties) {
        fail(source, "more than 256 properties");
    }
    if (list.size() == 0 || failed() || !spend(source, weightOf(list) / 4)) return;
    // Before Tiled 1.2, JSON had an object where it now has a list.
    for (const auto& [name, value] : list.members()) properties.set(name, value);
    for (const Json& property : list.items())
        properties.set(property["name"].text(), propertyValue(property, depth));
}

Json MapBuilder::propertyValue(const Json& property, int depth) {
    const std::string_view type = property["type"].text();
    const Json& value = property["value"];
    if (type == "bool") return flagIn(value);
    if (type == "int" || type == "float" || type == "object") {
        const auto number = numberIn(value);
        if (!number && !value.isNull())
            fail(property, concat("property \"", property["name"].text(), "\" must be a number"));
        return number.value_or(0);
    }
    if (type == "list") {
        Json list = Json::array();
        for (const Json& item : (value.isNull() ? property["items"] : value).items()) {
            Json entry = propertyValue(item, depth);
            if (entry.type() == Json::Type::Object)
                addDefaults(property, item["propertytype"].text(), "property", entry, depth + 1);
            list.push(std::move(entry));
        }
        return list;
    }
    if (!value.isNull()) return value;
    if (type != "class") return "";
    Json members = Json::object();
    addProperties(property, property["properties"], members, depth);
    return members;
}

Json MapBuilder::copyOf(const Json& source, const Json& properties) {
    return !failed() && spend(source, weightOf(properties)) ? properties : Json();
}

} // namespace skiff::detail
