#pragma once

#include "platformer/rules/simulation.hpp"

#include <algorithm>
#include <string>
#include <vector>

namespace platformer::rooms {

constexpr Buttons none{};
constexpr Buttons goLeft{-1};
constexpr Buttons goRight{1};
constexpr Buttons jump{0, true};
constexpr Buttons jumpRight{1, true};

/// A map from rows of "#" (ground), "^" (spikes), "-" (ledge), "P" (start) and "G" (goal).
struct Room {
    explicit Room(const std::vector<std::string>& rows) {
        map.size = {static_cast<int>(rows[0].size()), static_cast<int>(rows.size())};
        const skiff::Tile ground = map.addKind({});
        const skiff::Tile spikes = map.addKind({.type = "spikes", .shapes = {{.box = {3, 20, 26, 12}}}});
        const skiff::Tile ledge = map.addKind({.properties = skiff::Json::object({{"oneWay", true}})});
        map.layers = {{.tiles = skiff::Grid<skiff::Tile>(map.size)},
                      {.kind = skiff::MapLayer::Kind::Objects}};
        map.layers[0].tiles.forEachCell([&](skiff::Vec2i cell) {
            const char letter = rows.at(cell.y).at(cell.x);
            if (letter == '#' || letter == '^') map.layers[0].tiles[cell] = letter == '#' ? ground : spikes;
            if (letter == '-') map.layers[0].tiles[cell] = ledge;
            if (letter == 'P' || letter == 'G') put(letter == 'P' ? "start" : "goal", skiff::toVec2(cell));
        });
    }

    Room& put(const std::string& type, skiff::Vec2 cell, const skiff::Json& properties = {},
              skiff::Vec2 cells = {1, 1}) {
        auto& objects = map.layers[1].objects;
        objects.push_back({.id = static_cast<int>(objects.size()) + 1,
                           .type = type,
                           .properties = properties,
                           .box = skiff::Rect::at(cell * 32, cells * 32)});
        return *this;
    }

    Simulation start() {
        level = *readLevel(map, "room.tmx");
        Simulation game(level);
        game.step({});
        return game;
    }

    skiff::TileMap map;
    Level level;
};

/// Holds buttons, and returns how far above its first place the hero got.
inline float hold(Simulation& game, Buttons buttons, int ticks) {
    const float from = game.feet().y;
    float highest = 0;
    for (int tick = 0; tick < ticks; ++tick) {
        game.step(buttons);
        highest = std::max(highest, from - game.feet().y);
    }
    return highest;
}

/// Holds buttons until an event, for up to five seconds.
inline bool holdUntil(Simulation& game, Buttons buttons, Event::Kind kind) {
    for (int tick = 0; tick < 300; ++tick) {
        game.step(buttons);
        if (std::ranges::count(game.events(), kind, &Event::kind) > 0) return true;
    }
    return false;
}

} // namespace platformer::rooms
