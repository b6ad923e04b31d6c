#include "minesweeper/rules/solver/daily.hpp"

#include "minesweeper/rules/solver/generator.hpp"

#include <limits>

namespace mines {

Board dailyBoard(int day) {
    constexpr Shape shape = shapeOf(Preset::Daily);
    skiff::Random random(static_cast<std::uint64_t>(day));
    const Vec2i start{random.between(3, shape.size.x - 4), random.between(3, shape.size.y - 4)};
    Budget budget;
    Generator generator(budget);
    // With no limit on steps, it cannot fail.
    generator.generate(shape, start, random, std::numeric_limits<std::int64_t>::max()).finish();
    return {generator.layout(), start};
}

} // namespace mines
