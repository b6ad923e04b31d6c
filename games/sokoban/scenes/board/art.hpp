#pragma once

#include "sokoban/rules/level.hpp"

#include <skiff/assets/assets.hpp>
#include <skiff/render/painter.hpp>

#include <array>
#include <cstdint>

namespace sokoban {

using skiff::Rect;
using skiff::Vec2;

inline constexpr const char* atlas = "sokoban/warehouse";

/// The side of a square in world units. The world's zero is the board's top-left corner.
inline constexpr float squareSide = 64;

constexpr Vec2 centerOf(Vec2i square) {
    return (toVec2(square) + Vec2{0.5F, 0.5F}) * squareSide;
}

/// The tints of a warehouse, whose walls and floor are drawn in greys.
struct ColorScheme {
    skiff::Color wall;
    skiff::Color floor;
};

/// One of a few colour schemes, by any number from 0.
ColorScheme colorSchemeOf(int scheme, bool dark);

/// What stands still on a board.
class Floorplan {
public:
    Floorplan() = default;
    /// With `pieces`, the boxes and the player stand still too, as in a thumbnail.
    Floorplan(const Level& level, bool pieces);
    /// From a draft's XSB characters. What its walls enclose is floor.
    explicit Floorplan(const skiff::Grid<char>& squares);

    Vec2i size() const { return squares_.size(); }

private:
    friend class Art;
    enum Flag : std::uint8_t { Wall = 1, Floor = 2, Goal = 4, Box = 8, Player = 16 };

    static std::uint8_t flagsOf(char symbol);
    bool has(Vec2i square, unsigned flags) const { return (squares_.valueOr(square, 0) & flags) != 0; }
    /// A bit for each of the four squares around a square's top-left corner.
    unsigned around(Vec2i corner, Flag flag) const;

    skiff::Grid<std::uint8_t> squares_;
};

/// The frames of the warehouse, and how a floorplan is painted with them.
class Art {
public:
    Art() = default;
    explicit Art(const skiff::Assets& assets);

    /// Paints the part of `plan` that is in view, stretched over `area`.
    void paint(const skiff::Painter& painter, const Floorplan& plan, const Rect& area,
               ColorScheme colors) const;
    /// Paints all of `plan` in the middle of `area`; in plain blocks where the squares are tiny.
    void paintThumbnail(const skiff::Painter& painter, const Floorplan& plan, const Rect& area,
                        ColorScheme colors) const;

private:
    static void paintBlocks(const skiff::Painter& painter, const Floorplan& plan, const Rect& area,
                            ColorScheme colors);
    void paintPieces(const skiff::Painter& painter, std::uint8_t flags, const Rect& square) const;

    std::array<skiff::Frame, 16> walls_;
    std::array<skiff::Frame, 2> floors_;
    skiff::Frame goal_;
    skiff::Frame crate_;
    skiff::Frame crateHome_;
    skiff::Frame keeper_;
};

/// Where the keeper's picture is, for a square of side 1 at zero. The head rises above the square.
inline constexpr Rect keeperBox{-8 / squareSide, -22 / squareSide, 80 / squareSide, 84 / squareSide};

} // namespace sokoban
