#pragma once

#include <skiff/core/vec2.hpp>

#include <cstddef>
#include <type_traits>
#include <vector>

namespace skiff {

namespace detail {
/// Reports it, and ends the program.
[[noreturn]] void usedCellOutside(Vec2i cell, Vec2i size);
} // namespace detail

/// A rectangle of cells, stored row by row. A copyable value.
template <class T>
class Grid {
    static_assert(!std::is_same_v<T, bool>, "Use an enumeration or std::uint8_t: a bool cell has no address");

public:
    Grid() = default;
    /// A negative width or height counts as zero.
    explicit Grid(Vec2i size, const T& fill = T{})
        : size_{size.x > 0 ? size.x : 0, size.y > 0 ? size.y : 0},
          cells_(static_cast<std::size_t>(size_.x) * static_cast<std::size_t>(size_.y), fill) {}

    /// Columns and rows.
    Vec2i size() const { return size_; }
    bool contains(Vec2i cell) const {
        return cell.x >= 0 && cell.y >= 0 && cell.x < size_.x && cell.y < size_.y;
    }

    /// A cell that the grid contains. Natively, one beyond its memory ends the program with a message.
    T& operator[](Vec2i cell) { return cells_[indexOf(cell)]; }
    const T& operator[](Vec2i cell) const { return cells_[indexOf(cell)]; }
    /// A cell's value, or `outside` if the grid does not contain it.
    T valueOr(Vec2i cell, T outside) const { return contains(cell) ? (*this)[cell] : outside; }

    /// Calls `visit(Vec2i cell)` for every cell, row by row.
    template <class Visit>
    void forEachCell(Visit visit) const {
        for (int y = 0; y < size_.y; ++y) {
            for (int x = 0; x < size_.x; ++x) visit(Vec2i{x, y});
        }
    }

    auto begin() { return cells_.begin(); }
    auto end() { return cells_.end(); }
    auto begin() const { return cells_.begin(); }
    auto end() const { return cells_.end(); }

    friend bool operator==(const Grid&, const Grid&) = default;

private:
    std::size_t indexOf(Vec2i cell) const {
        const std::size_t index = static_cast<std::size_t>(cell.y) * static_cast<std::size_t>(size_.x) +
                                  static_cast<std::size_t>(cell.x);
#ifndef __EMSCRIPTEN__
        if (index >= cells_.size()) [[unlikely]]
            detail::usedCellOutside(cell, size_);
#endif
        return index;
    }

    Vec2i size_;
    std::vector<T> cells_;
};

} // namespace skiff
