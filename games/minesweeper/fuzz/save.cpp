#include "minesweeper/rules/records.hpp"

#include <cstdlib>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const auto saved = skiff::parseJson({reinterpret_cast<const char*>(data), size}, "fuzz");
    if (!saved) return 0;
    mines::PresetStats record = mines::readRecord(*saved, mines::Preset::Daily);
    auto match = mines::matchFromJson(*saved);
    if (!match) return 0;
    if (toJson(*mines::matchFromJson(toJson(*match))) != toJson(*match)) std::abort();
    record.add(*match);
    while (match->game.undo()) {
    }
    if (match->underWay() || match->game.flagsLeft() != match->game.shape().mines) std::abort();
    return 0;
}
