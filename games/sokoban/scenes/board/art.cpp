#include "sokoban/scenes/board/art.hpp"

#include "kit/palette.hpp"

#include <skiff/core/strings.hpp>

#include <algorithm>
#include <cmath>

namespace sokoban {

using skiff::rgb;

ColorScheme colorSchemeOf(int scheme, bool dark) {
    constexpr std::array walls = {rgb(0x93a4e6), rgb(0x6cc4c4), rgb(0xee9a84), rgb(0xa58be0), rgb(0x9db0c8)};
    const skiff::Color wall = walls[static_cast<std::size_t>(scheme) % walls.size()];
    if (dark) return {lerp(wall, kit::slate, 0.2F), rgb(0xf0e2cf)};
    return {wall, rgb(0xfff3df)};
}

std::uint8_t Floorplan::flagsOf(char symbol) {
    switch (symbol) {
    case '#': return Wall;
    case '.': return Goal;
    case '$': return Box;
    case '*': return Box | Goal;
    case '@': return Player;
    case '+': return Player | Goal;
    default: return 0;
    }
}

Floorplan::Floorplan(const Level& level, bool pieces) : squares_(level.size()) {
    squares_.forEachCell([&](Vec2i square) {
        squares_[square] = flagsOf(level.symbol(square));
        if (!level.isInside(square)) return;
        if (!pieces) squares_[square] &= Goal;
        squares_[square] |= Floor;
    });
    // Many levels leave out the corners of their walls, where the floor would show through.
    squares_.forEachCell([&](Vec2i square) {
        if (level.isInside(square) || level.isWall(square)) return;
        for (const Vec2i diagonal : {Vec2i{-1, -1}, Vec2i{1, -1}, Vec2i{-1, 1}, Vec2i{1, 1}}) {
            if (squares_[square] == 0 && level.isInside(square + diagonal)) squares_[square] = Wall;
        }
    });
}

Floorplan::Floorplan(const skiff::Grid<char>& squares) : squares_(squares.size()) {
    squares.forEachCell([&](Vec2i square) {
        squares_[square] = flagsOf(squares[square]);
        if (!has(square, Wall)) squares_[square] |= Floor;
    });
    std::vector<Vec2i> outside;
    const auto leave = [&](Vec2i square) {
        if (!has(square, Floor)) return;
        squares_[square] ^= Floor;
        outside.push_back(square);
    };
    squares.forEachCell([&](Vec2i square) {
        if (!squares.contains(square - Vec2i{1, 1}) || !squares.contains(square + Vec2i{1, 1})) leave(square);
    });
    while (!outside.empty()) {
        const Vec2i square = outside.back();
        outside.pop_back();
        for (const Direction direction : directions) leave(square + offset(direction));
    }
}

unsigned Floorplan::around(Vec2i corner, Flag flag) const {
    unsigned mask = 0;
    for (int i = 0; i < 4; ++i) mask |= has(corner + Vec2i{i % 2 - 1, i / 2 - 1}, flag) ? 1U << i : 0U;
    return mask;
}

Art::Art(const skiff::Assets& assets)
    : floors_{assets.frame(atlas, "floor/0"), assets.frame(atlas, "floor/1")},
      goal_(assets.frame(atlas, "goal")), crate_(assets.frame(atlas, "crate")),
      crateHome_(assets.frame(atlas, "crate-home")), keeper_(assets.frame(atlas, "keeper/down-stand")) {
    for (std::size_t mask = 1; mask < walls_.size(); ++mask) {
        walls_[mask] = assets.frame(atlas, skiff::concat("wall/", mask));
    }
}

// Wall and floor tiles sit on the corners of the squares. Each then depends on four squares, not eight, and
// fifteen pictures join up in every way.
void Art::paint(const skiff::Painter& painter, const Floorplan& plan, const Rect& area,
                ColorScheme colors) const {
    const float side = area.width / static_cast<float>(plan.size().x);
    const Rect view = painter.view().moved(-area.position());
    const Vec2i from = skiff::toCell(view.position() / side);
    const Vec2i to = skiff::toCell(Vec2{view.right(), view.bottom()} / side) + Vec2i{1, 1};
    const auto forEachInView = [&](auto visit) {
        for (int y = std::max(from.y, 0); y <= std::min(to.y, plan.size().y); ++y) {
            for (int x = std::max(from.x, 0); x <= std::min(to.x, plan.size().x); ++x) visit(Vec2i{x, y});
        }
    };
    forEachInView([&](Vec2i corner) {
        const auto at = [&](float x, float y) {
            return area.position() + (toVec2(corner) + Vec2{x, y}) * side;
        };
        const std::array corners = {at(-0.5F, -0.5F), at(0.5F, -0.5F), at(0.5F, 0.5F), at(-0.5F, 0.5F)};
        constexpr Rect whole{0, 0, squareSide, squareSide};
        if (plan.around(corner, Floorplan::Floor) != 0) {
            painter.image(floors_[static_cast<std::size_t>(corner.x + corner.y) % 2], whole, corners,
                          colors.floor);
        }
        const unsigned walls = plan.around(corner, Floorplan::Wall);
        if (walls != 0) painter.image(walls_[walls], whole, corners, colors.wall);
    });
    forEachInView([&](Vec2i square) {
        const Rect box = Rect::at(area.position() + toVec2(square) * side, {side, side});
        paintPieces(painter, plan.squares_.valueOr(square, 0), box);
    });
}

void Art::paintPieces(const skiff::Painter& painter, std::uint8_t flags, const Rect& square) const {
    const bool goal = (flags & Floorplan::Goal) != 0;
    if ((flags & Floorplan::Box) != 0) return painter.image(goal ? crateHome_ : crate_, square);
    if (goal) painter.image(goal_, square);
    if ((flags & Floorplan::Player) != 0) {
        painter.image(keeper_, Rect::at(square.position() + keeperBox.position() * square.width,
                                        keeperBox.size() * square.width));
    }
}

void Art::paintThumbnail(const skiff::Painter& painter, const Floorplan& plan, const Rect& area,
                         ColorScheme colors) const {
    const Vec2 fits = area.size() / toVec2(plan.size());
    const float side = std::min({fits.x, fits.y, area.height / 5});
    const Rect box = Rect::around(area.center(), toVec2(plan.size()) * side);
    if (side * painter.pixelsPerUnit() >= 8) return paint(painter, plan, box, colors);
    paintBlocks(painter, plan, box, colors);
}

void Art::paintBlocks(const skiff::Painter& painter, const Floorplan& plan, const Rect& area,
                      ColorScheme colors) {
    // On whole pixels, neighbouring blocks leave no line between them.
    const float pixels = painter.pixelsPerUnit();
    const float side = area.width / static_cast<float>(plan.size().x) * pixels;
    const auto edge = [&](float start, int index) {
        return std::floor(start * pixels + static_cast<float>(index) * side) / pixels;
    };
    for (int y = 0; y < plan.size().y; ++y) {
        for (int x = 0, end = 0; x < plan.size().x; x = end) {
            const Vec2i square{x, y};
            while (end < plan.size().x && plan.squares_[{end, y}] == plan.squares_[square]) ++end;
            if (plan.squares_[square] == 0) continue;
            skiff::Color color = plan.has(square, Floorplan::Wall) ? colors.wall : colors.floor;
            if (plan.has(square, Floorplan::Goal)) color = kit::mint;
            if (plan.has(square, Floorplan::Box)) color = kit::amber;
            if (plan.has(square, Floorplan::Player)) color = kit::coral;
            const Vec2 corner{edge(area.x, x), edge(area.y, y)};
            painter.rectangle(Rect::at(corner, Vec2{edge(area.x, end), edge(area.y, y + 1)} - corner),
                              {.fill = color});
        }
    }
}

} // namespace sokoban
