#include "minesweeper/rules/solver/coach.hpp"

#include <skiff/core/strings.hpp>

#include <cmath>

namespace {

void analyse(const mines::Position& position) {
    constexpr mines::Effort effort{1 << 20, 20'000};
    mines::Budget budget;
    mines::Analyst analyst(budget, effort);
    analyst.board().load(position);
    if (!analyst.study().finish()) return;
    double total = 0;
    position.cells.forEachCell([&](skiff::Vec2i cell) { total += analyst.mineChance(cell); });
    if (std::abs(total - position.mines) > 1e-6) std::abort();

    mines::Coach coach(budget, effort);
    if (!coach.advise(position).finish() || coach.hint().reason >= mines::Reason::Guess) return;
    if (analyst.mineChance(coach.hint().cell) != (coach.hint().mine ? 1 : 0)) std::abort();
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    mines::PositionReader reader("fuzz");
    for (const std::string_view line : skiff::split({reinterpret_cast<const char*>(data), size}, '\n')) {
        const auto read = reader.read(line);
        if (reader.wantsLineAgain()) static_cast<void>(reader.read(line));
        if (!read) continue;
        if (const std::optional<mines::Position>& position = *read) analyse(*position);
    }
    return 0;
}
