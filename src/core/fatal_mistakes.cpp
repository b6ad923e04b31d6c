// Mistakes that a program cannot go on from.

#include "core/report.hpp"

#include <skiff/core/grid.hpp>
#include <skiff/core/random.hpp>
#include <skiff/core/result.hpp>
#include <skiff/core/strings.hpp>

#include <cstdlib>

namespace skiff {

void detail::usedFailedResult(const Error& error) {
    printError(concat("The value of a failed Result was used: ", error.message));
    std::abort();
}

void detail::usedCellOutside(Vec2i cell, Vec2i size) {
    printError(concat("The cell (", cell.x, ", ", cell.y, ") is outside its grid of ", size.x, 'x', size.y,
                      "; test it with contains, or use valueOr"));
    std::abort();
}

void Random::pickedFromNothing() {
    detail::printError("Random::pick was given an empty list");
    std::abort();
}

} // namespace skiff
