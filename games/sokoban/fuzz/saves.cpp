#include "sokoban/rules/attempt.hpp"
#include "sokoban/rules/draft.hpp"
#include "sokoban/rules/record.hpp"

#include <cstdint>
#include <cstdlib>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const auto saved = skiff::parseJson({reinterpret_cast<const char*>(data), size}, "fuzz");
    if (!saved) return 0;
    const auto level = *sokoban::Level::fromXsb("######\n#    #\n#@$ .#\n#    #\n######\n");
    const auto record = sokoban::BestSolutions::fromJson(*saved, level);
    if (record.solved() && !(level.isSolvedBy(record.fewestMoves) && level.isSolvedBy(record.fewestPushes))) {
        std::abort();
    }
    sokoban::Attempt(level).play((*saved)["moves"].text());
    const sokoban::Draft draft((*saved)["board"].text());
    if (draft.check().fault == sokoban::Draft::Fault::None && !draft.level()) std::abort();
    return 0;
}
