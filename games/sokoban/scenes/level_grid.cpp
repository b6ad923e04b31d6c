#include "sokoban/scenes/level_grid.hpp"

#include "kit/palette.hpp"
#include "kit/screen.hpp"
#include "sokoban/scenes/library/exchange.hpp"
#include "sokoban/scenes/library/progress.hpp"
#include "sokoban/scenes/play.hpp"

#include <skiff/core/strings.hpp>

namespace sokoban {
namespace {

constexpr float footerHeight = 28;

} // namespace

LevelGrid::LevelGrid(kit::Screen& screen, SharedPack pack)
    : screen_(screen), pack_(std::move(pack)), art_(screen.assets()), star_(screen.icon("star")),
      begun_(screen.icon("steps")) {
    cards_.reserve(pack_->collection.puzzles.size());
    prepareMore();
}

bool LevelGrid::prepareMore() {
    const std::vector<Puzzle>& puzzles = pack_->collection.puzzles;
    const bool any = cards_.size() < puzzles.size();
    // The budget is in squares, and looking up a level's saves costs about as much as two hundred.
    for (int budget = 5000; budget > 0 && cards_.size() < puzzles.size();) {
        const Puzzle& puzzle = puzzles[cards_.size()];
        const Progress progress(screen_.saves(), puzzle.level);
        const BestSolutions record = progress.record();
        const int stars =
            record.solved() ? starsFor(record.fewestMoves.size(), puzzle.shortestSolution().size()) : 0;
        cards_.push_back({Floorplan(puzzle.level, true), stars, !progress.unfinished().empty()});
        solved_ += stars > 0 ? 1 : 0;
        stars_ += stars;
        budget -= 200 + puzzle.level.size().x * puzzle.level.size().y;
    }
    return any;
}

skiff::ListItems LevelGrid::items(Vec2 cardSize) const {
    return {.count = count(),
            .cellSize = cardSize,
            .describe = [this](int index) { return describe(static_cast<std::size_t>(index)); },
            .paint = [this](const skiff::Painter& painter, int index,
                            const Rect& cell) { paint(painter, static_cast<std::size_t>(index), cell); },
            .onPick = [this](int index) { screen_.go<Play>(Place{pack_, static_cast<std::size_t>(index)}); }};
}

std::string LevelGrid::describe(std::size_t index) const {
    const Place place{pack_, index};
    std::string text = skiff::concat(place.puzzle().number, ". ", titleOf(screen_, place));
    if (index >= cards_.size()) return text;
    if (cards_[index].stars > 0)
        text += ". " + screen_.tr("sokoban.stars", {{"number", cards_[index].stars}});
    if (cards_[index].begun) text += ". " + screen_.tr("sokoban.begun");
    return text;
}

void LevelGrid::paint(const skiff::Painter& painter, std::size_t index, const Rect& cell) const {
    const skiff::Theme& theme = screen_.theme();
    const Vec2 footer{cell.x + 10, cell.bottom() - footerHeight / 2 - 3};
    painter.text(footer, skiff::concat(pack_->collection.puzzles[index].number),
                 {.size = 15, .color = theme.text, .bold = true}, {0, 0.5F});
    if (index >= cards_.size()) return;
    const Card& card = cards_[index];
    const Rect picture{cell.x + 10, cell.y + 10, cell.width - 20, cell.height - footerHeight - 16};
    painter.rectangle(picture.grown(5), {.fill = theme.sunken.withAlpha(0.55F), .cornerRadius = 10});
    art_.paintThumbnail(painter, card.plan, picture, colorSchemeOf(pack_->scheme, screen_.dark()));
    for (int star = 0; star < 3; ++star) {
        const bool earned = star < card.stars;
        const Vec2 middle{cell.right() - 16 - 15 * static_cast<float>(2 - star), footer.y};
        const float side = earned ? 17 : 11;
        painter.image(star_, Rect::around(middle, {side, side}),
                      earned ? kit::gold : theme.muted.withAlpha(0.35F));
    }
    if (!card.begun) return;
    const Vec2 corner{cell.right() - 16, cell.y + 16};
    painter.circle({corner, 11}, {.fill = theme.accent});
    painter.image(begun_, Rect::around(corner, {14, 14}), theme.onAccent);
}

} // namespace sokoban
