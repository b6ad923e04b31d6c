#include "platformer/rules/level.hpp"

#include <skiff/core/ease.hpp>
#include <skiff/core/math.hpp>
#include <skiff/core/strings.hpp>
#include <skiff/core/time.hpp>
#include <skiff/physics/map_tiles.hpp>

#include <algorithm>
#include <array>
#include <cmath>

namespace platformer {

using namespace skiff;

namespace {

constexpr std::size_t mostThings = 1000;
constexpr int mostSolidLayers = 16;
constexpr float farthest = 100'000;
constexpr float crateGravity = 1900;
// Room above the map to jump in, and below it to fall out of sight.
constexpr float headroom = 512;

constexpr std::array<std::string_view, 3> biomeNames{"meadow", "cavern", "peaks"};
constexpr std::array<std::string_view, 3> pathNames{"line", "circle", "dash"};
constexpr std::array<std::string_view, 14> kindNames{"start",  "goal",   "checkpoint", "coin",     "spring",
                                                     "crate",  "switch", "gate",       "platform", "crumble",
                                                     "beetle", "bee",    "saw",        "sign"};

// Where `name` is among `names`, in any case, or a message that lists them.
Result<int> choose(std::string_view what, std::string name, std::span<const std::string_view> names) {
    name = skiff::asciiLowerCase(name);
    std::string known;
    for (std::size_t index = 0; index < names.size(); ++index) {
        if (names[index] == trimmed(name)) return static_cast<int>(index);
        known += concat(index == 0 ? "" : ", ", names[index]);
    }
    return Error{concat("there is no ", what, " \"", name, "\"; use one of ", known)};
}

bool inRange(const Rect& box) {
    return std::abs(box.x) <= farthest && std::abs(box.y) <= farthest && box.width <= farthest &&
           box.height <= farthest;
}

// Tiled's default type of property is text, so a number typed into one counts too.
Result<float> numberIn(const Json& properties, std::string_view name, float fallback, float low, float high) {
    const Json& value = properties[name];
    if (value.isNull()) return fallback;
    const Result<Json> typed = value.type() == Json::Type::Text ? parseJson(value.text(), name) : value;
    const float number = typed ? typed->real(high + 1) : high + 1;
    if (number >= low && number <= high) return number;
    return Error{concat("\"", name, "\" must be a number from ", low, " to ", high)};
}

// Most things have one size, and stand in the middle of the bottom of their object.
Rect boxOf(Thing::Kind kind, const Rect& drawn) {
    const auto standing = [&](float width, float height) {
        return Rect{drawn.center().x - width / 2, drawn.bottom() - height, width, height};
    };
    const Rect sized = drawn.empty() ? standing(32, 32) : drawn;
    switch (kind) {
    case Thing::Goal: return standing(28, 64);
    case Thing::Checkpoint: return standing(32, 128);
    case Thing::Spring: return standing(28, 13);
    case Thing::Switch: return standing(26, 10);
    case Thing::Beetle: return standing(24, 19);
    case Thing::Crate: return standing(30, 32);
    case Thing::Coin: return Rect::around(drawn.center(), {26, 26});
    case Thing::Bee: return Rect::around(drawn.center(), {22, 18});
    case Thing::Saw: return Rect::around(drawn.center(), {32, 32});
    case Thing::Platform: return {sized.x, sized.y, std::max(sized.width, 40.0F), 12};
    case Thing::Crumble: return {sized.center().x - 16, sized.y, 32, 16};
    case Thing::Gate: return sized;
    default: return standing(32, 32);
    }
}

Result<Thing> readThing(const MapObject& object, Vec2 offset, Vec2 tileSize) {
    const Result<int> index = choose("class", object.type, kindNames);
    if (!index) return index.error();
    const auto kind = static_cast<Thing::Kind>(*index);
    if (!inRange(object.box.moved(offset))) return Error{"it is over 100,000 pixels away or across"};
    const Rect box = boxOf(kind, object.box.moved(offset));

    Error error;
    const auto number = [&](std::string_view name, float fallback, float low, float high) {
        const Result<float> value = numberIn(object.properties, name, fallback, low, high);
        if (!value) error = value.error();
        return value ? *value : 0;
    };
    Thing thing{.kind = kind, .box = box};
    thing.travel = Vec2{number("dx", 0, -1000, 1000), number("dy", 0, -1000, 1000)} * tileSize;
    if (kind == Thing::Gate && thing.travel == Vec2{}) thing.travel.y = -box.height;
    thing.ticks = toTicks(Duration(number("seconds", kind == Thing::Switch ? 0 : 4, 0, 3600)));
    thing.phase = number("phase", 0, 0, 1);
    thing.channel = static_cast<int>(number("channel", 1, 1, channelCount)) - 1;
    const Result<int> path = choose("path", std::string(object.properties["path"].text("line")), pathNames);
    if (!path) return path.error();
    thing.path = static_cast<Thing::Path>(*path);
    thing.text = object.properties["text"].text();
    if (!error.message.empty()) return error;
    return thing;
}

Result<> addThings(Level& level, const MapLayer& objects, Vec2 tileSize) {
    for (const MapObject& object : objects.objects) {
        if (object.type.empty() || !object.visible) continue;
        const Result<Thing> thing = readThing(object, objects.offset, tileSize);
        if (!thing) return Error{concat("object ", object.id, ": ", thing.error().message)};
        if (level.things.size() == mostThings) return Error{"there are over 1,000 things"};
        level.things.push_back(*thing);
        level.coinCount += thing->kind == Thing::Coin ? 1 : 0;
        if (thing->kind == Thing::Start) level.start = {thing->box.center().x, thing->box.bottom()};
    }
    return {};
}

TileGrid tilesOf(const TileMap& map, const MapLayer& tiles, bool sharp) {
    return solidTiles(map, tiles, [sharp](const TileKind& kind) {
        return kind.type != "decoration" && (kind.type == "spikes") == sharp;
    });
}

bool isInPlay(const MapLayer& layer) {
    return layer.visible && layer.type != "decoration";
}

void addTiles(Level& level, const TileMap& map, const MapLayer& tiles) {
    for (const bool sharp : {false, true}) {
        TileGrid grid = tilesOf(map, tiles, sharp);
        grid.layers = sharp ? layer::spikes : layer::ground;
        if (grid.kinds.size() > 1) level.terrain.addTiles(std::move(grid));
    }
}

Result<> fill(Level& level, const TileMap& map) {
    if (map.orientation != TileMap::Orientation::Orthogonal) return Error{"the map must be orthogonal"};
    const Result<int> biome = choose("look", std::string(map.properties["look"].text("meadow")), biomeNames);
    if (!biome) return biome.error();
    const Result<float> par = numberIn(map.properties, "par", 0, 0, 3600);
    if (!par) return par.error();
    level.biome = static_cast<Biome>(*biome);
    level.parTicks = toTicks(Duration(*par));
    level.bounds = map.bounds();
    if (!inRange(level.bounds)) return Error{"the map is over 100,000 pixels across"};
    const Rect& all = level.bounds;
    level.terrain.setOptions(
        {{0, crateGravity}, {all.x, all.y - headroom, all.width, all.height + 2 * headroom}});

    int solidLayers = 0;
    for (const MapLayer& layer : map.layers) {
        if (!isInPlay(layer)) continue;
        const bool tiles = layer.kind == MapLayer::Kind::Tiles;
        if (tiles && ++solidLayers > mostSolidLayers) return Error{"there are over 16 solid tile layers"};
        if (tiles) addTiles(level, map, layer);
        if (Result<> added = addThings(level, layer, map.tileSize); !added) return added;
    }
    for (const Thing::Kind needed : {Thing::Start, Thing::Goal}) {
        if (std::ranges::find(level.things, needed, &Thing::kind) != level.things.end()) continue;
        return Error{concat("the map needs an object of class \"", kindNames[needed], "\"")};
    }
    return {};
}

// Waits, speeds up until it stops dead at the far end, waits, and eases back.
float dashProgress(float share) {
    if (share < 0.45F) return Ease(Ease::QuadIn)((share - 0.3F) / 0.15F);
    return 1 - Ease(Ease::SineInOut)((share - 0.6F) / 0.4F);
}

} // namespace

std::string_view nameOf(Biome biome) {
    return biomeNames[static_cast<std::size_t>(biome)];
}

Vec2 Thing::offsetAt(int tick) const {
    if (ticks == 0 || !(kind == Platform || kind == Bee || kind == Saw)) return {};
    const float share = static_cast<float>(tick % ticks) / static_cast<float>(ticks) + phase;
    if (path == Path::Dash) return travel * dashProgress(share - std::floor(share));
    const Angle turn = degrees(360 * share);
    const float out = (1 - cos(turn)) / 2;
    return travel * Vec2{out, path == Path::Circle ? -sin(turn) / 2 : out};
}

TileGrid groundOf(const TileMap& map, const MapLayer& layer) {
    return isInPlay(layer) && layer.kind == MapLayer::Kind::Tiles ? tilesOf(map, layer, false) : TileGrid{};
}

Result<Level> readLevel(const TileMap& map, std::string_view fileName) {
    Level level;
    if (const Result<> filled = fill(level, map); !filled)
        return Error{concat(fileName, ": ", filled.error().message)};
    return level;
}

} // namespace platformer
