#include "sokoban/scenes/problems.hpp"

#include <array>

namespace sokoban {

std::string explainProblem(const kit::Screen& screen, const skiff::Error& error) {
    constexpr std::array<std::pair<std::string_view, const char*>, 11> causes{
        {{"no Sokoban level", "sokoban.problem.noLevels"},
         {"there is no player", "sokoban.problem.keeper"},
         {" players", "sokoban.problem.keeper"},
         {"walls are open", "sokoban.problem.open"},
         {"there are no boxes", "sokoban.problem.unequal"},
         {" box but ", "sokoban.problem.unequal"},
         {" boxes but ", "sokoban.problem.unequal"},
         {"the limit is", "sokoban.problem.tooLarge"},
         {"the board has over", "sokoban.problem.tooLarge"},
         {"size limit", "sokoban.problem.tooLarge"},
         {"may hold at most", "kit.error.tooLarge"}}};
    for (const auto& [words, key] : causes) {
        if (error.message.find(words) != std::string::npos) return screen.tr(key);
    }
    return screen.causeOf(error, "sokoban.problem.garbled");
}

} // namespace sokoban
