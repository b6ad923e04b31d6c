#include "minesweeper/scenes/wording.hpp"

#include "kit/screen.hpp"
#include "minesweeper/rules/records.hpp"

#include <algorithm>

namespace mines {

using skiff::concat;

std::string clockText(double seconds) {
    const auto tenths = static_cast<std::int64_t>(seconds * 10 + 1e-6);
    const std::string rest = skiff::fixed(static_cast<double>(tenths % 600) / 10, 1, 2);
    return concat(tenths / 600, ':', rest);
}

std::string nameOf(const kit::Screen& screen, Preset preset) {
    return screen.tr(concat("mines.preset.", keyOf(preset)));
}

std::string describe(const kit::Screen& screen, Shape shape) {
    return screen.tr("mines.shape",
                     {{"width", shape.size.x}, {"height", shape.size.y}, {"count", shape.mines}});
}

std::string describePlace(const kit::Screen& screen, const Viewport& viewport, Vec2i cell) {
    const Vec2i place = viewport.turned(cell);
    return screen.tr("mines.place", {{"row", place.y + 1}, {"column", place.x + 1}});
}

std::string describeContents(const kit::Screen& screen, const Minefield& game, const Marks& marks,
                             Vec2i cell) {
    constexpr std::array names{"closed", "flag", "question", "mine", "exploded", "wrongFlag"};
    const Picture picture = game.pictureAt(cell);
    if (picture == Picture::Empty) return screen.tr("mines.cell.empty");
    if (picture < Picture::Closed)
        return screen.tr("mines.cell.number", {{"count", static_cast<int>(picture)}});
    if (picture == Picture::Closed && cell == marks.start) return screen.tr("mines.cell.start");
    if (picture == Picture::Closed && marks.chances.contains(cell)) {
        return screen.tr("mines.cell.chance", {{"percent", marks.chances[cell]}});
    }
    return screen.tr(
        concat("mines.cell.", names[static_cast<int>(picture) - static_cast<int>(Picture::Closed)]));
}

std::string explain(const kit::Screen& screen, const Minefield& game, const Hint& hint) {
    constexpr std::array names{"satisfied", "full", "pair", "group", "count", "guess", "tooLarge"};
    const bool twoWays = hint.reason >= Reason::Pair && hint.reason <= Reason::MineCount;
    const std::string key = concat("mines.why.", names[static_cast<std::size_t>(hint.reason)],
                                   twoWays ? (hint.mine ? "Mine" : "Safe") : "");
    const auto number = [&](std::size_t index) {
        return index < hint.numbers.size() ? game.layout().numberAt(hint.numbers[index]) : 0;
    };
    return screen.tr(key, {{"a", number(0)}, {"b", number(1)}, {"percent", toPercent(hint.risk)}});
}

int toPercent(double chance) {
    if (chance == 0 || chance == 1) return chance == 0 ? 0 : 100;
    return std::clamp(static_cast<int>(chance * 200 + 1) / 2, 1, 99);
}

} // namespace mines
