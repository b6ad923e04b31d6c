#include "sokoban/scenes/board/board_view.hpp"

#include "kit/palette.hpp"
#include "kit/screen.hpp"
#include "sokoban/scenes/board/backdrop.hpp"

#include <skiff/core/strings.hpp>

#include <algorithm>

namespace sokoban {
namespace {

using namespace std::chrono_literals;
using skiff::Ease;

/// From a square's middle to the keeper's feet, about which the picture squashes.
constexpr Vec2 toFeet{0, 22};
constexpr Vec2 feetOrigin{0.5F, 76.0F / 84};

/// Steps a tick. One step takes seven ticks; a backlog is worked off faster the longer it is.
float paceFor(std::size_t waiting) {
    return (1 + (waiting > 0 ? 0.4F : 0) + 0.07F * static_cast<float>(waiting)) / 7;
}

} // namespace

BoardView::BoardView(kit::Screen& screen, const Level& level, int scheme)
    : screen_(screen), art_(screen.assets()), plan_(level, false), shown_(level), crates_(level.size()) {
    screen.add.drawing({}, [this, scheme](const skiff::Painter& painter) {
        const Rect area = Rect::at({}, toVec2(plan_.size()) * squareSide);
        art_.paint(painter, plan_, area, colorSchemeOf(scheme, screen_.dark()));
    });
    addBackdrop(screen, scheme);
    addEffects();
    crateLayer_ = screen.add.group();
    crateLayer_.setDepth(1);
    keeper_ = screen.add.sprite({}, atlas, "keeper/down-stand");
    keeper_.setOrigin(feetOrigin);
    keeper_.setDepth(3);
    keeper_.setTag("keeper");
    queue_.reserve(256);
    jumpTo(level);
}

void BoardView::addEffects() {
    dust_ = screen_.add.emitter({}, {.frame = screen_.assets().frame(atlas, "puff"),
                                     .capacity = 48,
                                     .life = {250ms, 420ms},
                                     .area = {36, 12},
                                     .speed = {10, 40},
                                     .scale = {0.4F, 0.8F},
                                     .endScale = 1.8F,
                                     .color = skiff::rgb(0xc9b596).withAlpha(0.7F)});
    sparks_ = screen_.add.emitter({}, {.frame = screen_.assets().frame(atlas, "spark"),
                                       .capacity = 160,
                                       .life = {400ms, 700ms},
                                       .area = {32, 32},
                                       .speed = {90, 220},
                                       .drag = 0.95F,
                                       .scale = {0.5F, 1.1F},
                                       .endScale = 0.2F,
                                       .color = kit::gold,
                                       .endColor = skiff::colors::white});
    sparks_.setDepth(4);
}

void BoardView::jumpTo(const Level& level) {
    shown_ = level;
    queue_.clear();
    stuck_.clear();
    next_ = 0;
    progress_ = 0;
    begun_ = false;
    placeCrates();
    keeperAt_ = centerOf(level.player());
    keeper_.teleport(keeperAt_ + toFeet);
    pose(Direction::Down, "stand");
    pop(keeper_, 0.6F);
}

void BoardView::placeCrates() {
    crateLayer_.clear();
    const std::vector<Vec2i> boxes = shown_.boxes();
    int index = 0;
    for (const Vec2i box : boxes) {
        crates_[box] = screen_.add.to(crateLayer_).sprite(centerOf(box), atlas, "crate");
        dress(box);
        if (boxes.size() <= 64) pop(crates_[box], 0.6F, 200ms * index++ / boxes.size());
    }
}

void BoardView::showBump(Direction direction) {
    // A held key would otherwise pile up knocks.
    if (idle() || queue_.back().kind != Step::Bump) queue_.push_back({{direction}, Step::Bump});
}

void BoardView::markStuck(std::span<const Vec2i> boxes) {
    if (boxes.empty() && stuck_.empty()) return;
    stuck_.assign(boxes.begin(), boxes.end());
    stuckShown_ = false;
}

void BoardView::dress(Vec2i square) {
    const bool stuck = idle() && std::find(stuck_.begin(), stuck_.end(), square) != stuck_.end();
    crates_[square].setFrame(stuck ? "crate-stuck" : (shown_.isGoal(square) ? "crate-home" : "crate"));
}

void BoardView::pop(skiff::Node node, float from, skiff::Duration delay) {
    if (screen_.reducedMotion()) return;
    node.setScale(from);
    screen_.tween(node).scale(1).over(260ms).delay(delay).ease(Ease::BackOut);
}

void BoardView::pose(Direction direction, const char* action, int phase) {
    facing_ = direction;
    const char* side =
        direction == Direction::Up ? "up-" : (direction == Direction::Down ? "down-" : "right-");
    // Joined on the stack: the keeper changes frame in the middle of play, where nothing may allocate.
    std::array<char, 24> name{};
    char* end = name.data();
    for (const std::string_view part :
         {"keeper/", side, action, phase < 0 ? "" : (phase % 2 == 0 ? "-0" : "-1")}) {
        end = std::copy(part.begin(), part.end(), end);
    }
    keeper_.setFrame(std::string_view(name.data()));
    keeper_.setFlip(direction == Direction::Left);
}

void BoardView::update() {
    sounded_ = false;
    if (!idle())
        progress_ += screen_.reducedMotion() ? std::max(1.0F, paceFor(queue_.size() - next_))
                                             : paceFor(queue_.size() - next_ - 1);
    while (!idle()) {
        if (!begun_) begin(queue_[next_]);
        animate(queue_[next_]);
        if (progress_ < 1) return;
        finish(queue_[next_++]);
    }
    queue_.clear();
    next_ = 0;
    progress_ = 0;
    if (restIn_ > 0 && --restIn_ == 0) {
        pose(facing_, "stand");
        keeper_.setPosition(keeperAt_ + toFeet);
    }
    if (!std::exchange(stuckShown_, true)) {
        for (const Vec2i box : shown_.boxes()) dress(box);
    }
}

void BoardView::begin(Step step) {
    begun_ = true;
    const Vec2i ahead = offset(step.move.direction);
    if (step.kind == Step::Forward) shown_.move(step.move.direction);
    if (step.kind == Step::Backward) shown_.undo(step.move);
    if (step.move.push) {
        const Vec2i to = shown_.player() + ahead;
        const Vec2i from = step.kind == Step::Forward ? to - ahead : to + ahead;
        crates_[to] = crates_[from];
        if (!screen_.reducedMotion()) dust_.burst(3, centerOf(from) + Vec2{0, 24});
    }
    pose(step.move.direction, step.move.push || step.kind == Step::Bump ? "push" : "walk", ++strides_);
    if (std::exchange(sounded_, true)) return;
    const char* sound = step.kind == Step::Bump
                            ? "bump"
                            : (step.kind == Step::Backward ? "undo" : (step.move.push ? "push" : "step"));
    screen_.sound(sound, {.pitch = strides_ % 2 == 0 ? 0.96F : 1.04F});
}

void BoardView::animate(Step step) {
    const float done = std::min(progress_, 1.0F);
    const Vec2 ahead = toVec2(offset(step.move.direction));
    const float arc = 4 * done * (1 - done);
    const float toGo = step.kind == Step::Bump ? 0 : (step.kind == Step::Forward ? 1 - done : done - 1);
    keeperAt_ = centerOf(shown_.player()) - ahead * (toGo * squareSide);
    Vec2 lean{0, -4 * arc};
    if (step.move.push) lean = ahead * 8;
    if (step.kind == Step::Bump) lean = ahead * (8 * arc);
    keeper_.setPosition(keeperAt_ + toFeet + lean);
    if (step.move.push)
        crates_[shown_.player() + offset(step.move.direction)].setPosition(keeperAt_ + ahead * squareSide);
}

void BoardView::finish(Step step) {
    begun_ = false;
    progress_ -= 1;
    restIn_ = step.move.push ? 10 : 3;
    if (!step.move.push) return;
    const Vec2i box = shown_.player() + offset(step.move.direction);
    dress(box);
    if (step.kind != Step::Forward || !shown_.isGoal(box)) return;
    pop(crates_[box], 1.18F);
    if (!screen_.reducedMotion()) sparks_.burst(8, centerOf(box));
    // The chime climbs as the last crates come home.
    screen_.sound("goal", {.pitch = 1.25F - 0.06F * static_cast<float>(std::min(shown_.boxesLeft(), 5))});
}

void BoardView::celebrate() {
    restIn_ = 0;
    keeper_.setFrame("keeper/cheer");
    keeper_.setPosition(keeperAt_ + toFeet);
    if (screen_.reducedMotion()) return;
    screen_.tween(keeper_).y(keeper_.position().y - 22).over(170ms).ease(Ease::QuadOut).yoyo().repeat(1);
    std::vector<Vec2i> boxes = shown_.boxes();
    boxes.resize(std::min<std::size_t>(boxes.size(), 16));
    int index = 0;
    for (const Vec2i box : boxes) {
        pop(crates_[box], 1.2F, 30ms * index++);
        sparks_.burst(8, centerOf(box));
    }
}

} // namespace sokoban
