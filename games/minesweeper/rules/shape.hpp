#pragma once

#include <skiff/core/job.hpp>
#include <skiff/core/result.hpp>
#include <skiff/core/vec2.hpp>

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

namespace mines {

using skiff::Budget;
using skiff::Error;
using skiff::Job;
using skiff::Result;
using skiff::Vec2i;

/// The most cells that a board has along either side.
inline constexpr int maxSide = 200;

/// The steps to a cell's neighbours in reading order, so that steps `i` and `7 - i` are opposites.
inline constexpr std::array<Vec2i, 8> around = {
    {{-1, -1}, {0, -1}, {1, -1}, {-1, 0}, {1, 0}, {-1, 1}, {0, 1}, {1, 1}}};

/// A board's size and mine count.
struct Shape {
    Vec2i size;
    int mines = 0;

    constexpr int cells() const { return size.x * size.y; }
    constexpr Vec2i cellAt(int index) const { return {index % size.x, index / size.x}; }

    friend constexpr bool operator==(Shape, Shape) = default;
};

/// The kinds of game. Saves store these values, so new ones go at the end.
enum class Preset : std::uint8_t { Classic, Phone, Beginner, Intermediate, Expert, Daily, Custom, Shared };

/// The board of a preset. Custom and Shared have none, and give an empty shape.
constexpr Shape shapeOf(Preset preset) {
    switch (preset) {
    case Preset::Classic: return {{8, 8}, 8};
    case Preset::Phone: return {{9, 11}, 15};
    case Preset::Beginner: return {{9, 9}, 10};
    case Preset::Intermediate:
    case Preset::Daily: return {{16, 16}, 40};
    case Preset::Expert: return {{30, 16}, 99};
    default: return {};
    }
}

/// Whether a preset deals no-guess boards until the player chooses otherwise.
constexpr bool noGuessByDefault(Preset preset) {
    return preset >= Preset::Beginner && preset <= Preset::Daily;
}

/// A shape with sides of 1 to `maxSide` and no more mines than cells, or why these numbers make none.
Result<Shape> makeShape(std::int64_t width, std::int64_t height, std::int64_t mines);

/// Fails unless a game can be played on the shape: that takes a mine and a safe cell.
Result<> checkPlayable(Shape shape);

/// Reads "30x16/99" or "30x16x99".
Result<Shape> parseShape(std::string_view text);

/// Writes "30x16/99".
std::string toString(Shape shape);

} // namespace mines
