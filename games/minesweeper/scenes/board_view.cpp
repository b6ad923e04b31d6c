#include "minesweeper/scenes/board_view.hpp"

#include "minesweeper/scenes/motion.hpp"

#include <skiff/core/ease.hpp>
#include <skiff/core/math.hpp>

#include <algorithm>
#include <cstdlib>

namespace mines {
namespace {

using namespace std::chrono_literals;

constexpr skiff::Duration popTime = 220ms;
constexpr skiff::Duration longAgo = -1h;

bool isCovered(Picture picture) {
    return picture >= Picture::Closed && picture <= Picture::Question;
}

int distance(Vec2i a, Vec2i b) {
    return std::abs(a.x - b.x) + std::abs(a.y - b.y);
}

} // namespace

void BoardView::reset(const Minefield& game, std::optional<Duration> now) {
    tiles_ = skiff::Grid<Tile>(game.shape().size);
    show(game, {}, std::nullopt);
    dealtAt_ = now.value_or(longAgo);
    stillFrom_ = dealtAt_ + motion::longestDelay + motion::flightTime;
}

void BoardView::show(const Minefield& game, Vec2i origin, std::optional<Duration> now) {
    int reach = 0;
    tiles_.forEachCell([&](Vec2i cell) {
        if (tiles_[cell].after != game.pictureAt(cell)) reach = std::max(reach, distance(cell, origin));
    });
    tiles_.forEachCell([&](Vec2i cell) {
        Tile& tile = tiles_[cell];
        const Picture picture = game.pictureAt(cell);
        if (tile.after == picture) return;
        const int start =
            now ? skiff::toTicks(*now + motion::flipDelay(distance(cell, origin), reach)) : Tile{}.start;
        tile = {tile.after, picture, start};
    });
    if (now) stillFrom_ = std::max(stillFrom_, *now + motion::longestDelay + 3 * motion::halfFlip);
}

BoardView::Pose BoardView::poseOf(Vec2i cell, Duration now) const {
    const Tile tile = tiles_[cell];
    Pose pose{tile.after, viewport_->boxOf(cell)};
    if (now >= stillFrom_) return pose;

    const Duration age = now - skiff::ticks(tile.start);
    Vec2 scale{1, 1};
    if (!isCovered(tile.before) || !isCovered(tile.after)) {
        if (age < motion::halfFlip) pose.picture = tile.before;
        scale.x = std::abs(motion::flipScale(age));
    } else if (age.count() < 0) {
        pose.picture = tile.before;
    } else {
        scale *= skiff::lerp(0.6F, 1, skiff::Ease(skiff::Ease::BackOut)(static_cast<float>(age / popTime)));
    }

    const Duration flying =
        now - dealtAt_ - motion::flightDelay(viewport_->turned(cell), viewport_->places());
    Vec2 center = pose.box.center();
    if (flying < motion::flightTime) {
        const Vec2 offstage = viewport_->fromScreen({}) - Vec2{cellSide, cellSide} / 2;
        center = lerp(offstage, center, motion::flown(flying));
    }
    pose.box = Rect::around(center, pose.box.size() * scale);
    return pose;
}

void BoardView::paint(const Painter& painter, const Art& art, Duration now, bool covered) const {
    art.paintPlate(painter, viewport_->bounds());
    const Rect seen = intersection(painter.view(), viewport_->bounds().grown(-1));
    if (seen.empty() || viewport_->turned(viewport_->places()) != tiles_.size()) return;
    const Vec2i first = toCell(seen.position() / cellSide);
    const Vec2i last = toCell((seen.position() + seen.size()) / cellSide);
    for (int y = first.y; y <= last.y; ++y) {
        for (int x = first.x; x <= last.x; ++x) {
            const Vec2i cell = viewport_->turned({x, y});
            const Pose pose = poseOf(cell, now);
            if (!covered && isCovered(pose.picture)) {
                paintClosed(painter, art, cell, pose);
            } else {
                art.paintCell(painter, covered ? Picture::Closed : pose.picture, pose.box);
            }
        }
    }
}

void BoardView::paintClosed(const Painter& painter, const Art& art, Vec2i cell, const Pose& pose) const {
    const bool flagged = pose.picture == Picture::Flag;
    const Rect box =
        !flagged && isPressed(cell) ? Rect::around(pose.box.center(), pose.box.size() * 0.86F) : pose.box;
    if (!flagged && cell == marks_->start) return art.paintStart(painter, box);
    art.paintCell(painter, pose.picture, box);
    // A flag shares its cell with the odds, unless they bear it out.
    if (marks_->chances.contains(cell) && isCovered(tiles_[cell].after) &&
        !(flagged && marks_->chances[cell] == 100)) {
        const Rect corner = Rect::at(box.position() + box.size() * 0.36F, box.size() * 0.66F);
        art.paintChance(painter, marks_->chances[cell], !flagged && !touchesNumber(cell),
                        flagged ? corner : box);
    }
    if (cell == marks_->hovered)
        painter.rectangle(box.grown(-2), {.fill = skiff::colors::white.withAlpha(0.2F), .cornerRadius = 10});
}

bool BoardView::touchesNumber(Vec2i cell) const {
    return std::ranges::any_of(
        around, [&](Vec2i step) { return tiles_.valueOr(cell + step, {}).after < Picture::Closed; });
}

// Pressing a number presses all that a chord would open.
bool BoardView::isPressed(Vec2i cell) const {
    if (!marks_->pressed) return false;
    const Vec2i gap = cell - *marks_->pressed;
    const int reach = isCovered(tiles_[*marks_->pressed].after) ? 0 : 1;
    return std::abs(gap.x) <= reach && std::abs(gap.y) <= reach;
}

} // namespace mines
