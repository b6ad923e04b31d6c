#include "sokoban/scenes/library/workbench.hpp"

#include "sokoban/rules/files/lurd.hpp"

#include <utility>

namespace sokoban {
namespace {

constexpr const char* saveName = "sokoban.draft";

} // namespace

void Workbench::load(skiff::Saves& saves) {
    if (std::exchange(loaded, true)) return;
    const skiff::Json saved = saves.read({saveName});
    if (saved.isNull()) return;
    draft = Draft(saved["board"].text());
    title = asTitle(saved["title"].text());
    author = asTitle(saved["author"].text());
    solution = saved["solution"].text();
    ownName = asTitle(saved["ownName"].text());
    unkept = saved["unkept"].boolean(true);
}

void Workbench::save(skiff::Saves& saves) const {
    saves.write({saveName}, skiff::Json::object({{"board", draft.xsb()},
                                                 {"title", title},
                                                 {"author", author},
                                                 {"solution", solution},
                                                 {"ownName", ownName},
                                                 {"unkept", unkept}}));
}

void Workbench::take(const std::optional<Puzzle>& puzzle) {
    draft = puzzle ? Draft(puzzle->level.xsb()) : Draft();
    title = puzzle ? puzzle->title : "";
    author = puzzle ? puzzle->author : ownName;
    solution = puzzle ? puzzle->shortestSolution() : "";
    unkept = false;
}

std::optional<Puzzle> Workbench::puzzle() const {
    auto level = draft.level();
    if (!level) return std::nullopt;
    Puzzle puzzle{.level = std::move(*level), .title = asTitle(title), .author = asTitle(author)};
    if (auto holding = solutionIn(puzzle.level, solution)) puzzle.solutions.push_back(std::move(*holding));
    return puzzle;
}

} // namespace sokoban
