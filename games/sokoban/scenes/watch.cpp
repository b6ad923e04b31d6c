#include "sokoban/scenes/watch.hpp"

#include "sokoban/scenes/commands.hpp"
#include "sokoban/scenes/heading.hpp"
#include "sokoban/scenes/library/exchange.hpp"

#include <skiff/core/strings.hpp>

namespace sokoban {

Watch::Watch(Place place, std::string solution, skiff::SceneFactory from)
    : place_(std::move(place)), solution_(std::move(solution)), from_(std::move(from)),
      attempt_(place_.puzzle().level) {}

void Watch::create() {
    view_.emplace(*this, attempt_.level(), place_.pack->scheme);
    viewport_.emplace(*this, Viewport::Strokes::None);
}

void Watch::build() {
    const skiff::Panel top = topBar();
    addHeading(*this, top, titleOf(*this, place_), tr("sokoban.solution"));
    count_ = stat(top, "steps", "kit.moves");
    const skiff::Panel tools = toolBar(5);
    iconButton(tools, "restart", "kit.restart", [this] { rewind(); });
    iconButton(tools, "undo", "sokoban.stepBack", [this] { stepBack(); });
    playButton_ = iconButton(tools, "pause", "sokoban.playOrPause", [this] { setPlaying(!playing_); });
    playButton_.setLook(skiff::Look::Primary);
    iconButton(tools, "redo", "sokoban.stepOn", [this] {
        setPlaying(false);
        stepOn();
    });
    fastButton_ = iconButton(tools, "forward", "sokoban.faster", [this] {
        fast_ = !fast_;
        refreshWidgets();
    });
    refreshWidgets();
}

void Watch::arrange(const Rect& area) {
    viewport_->arrange(area, area, attempt_.level().size());
    viewport_->follow(view_->keeperPosition());
}

void Watch::update() {
    if (!ui().busy()) readKeys();
    if (playing_ && --wait_ <= 0) stepOn();
    const bool moving = !view_->idle();
    view_->update();
    if (moving) viewport_->follow(view_->keeperPosition());
    if (moving && view_->idle() && atEnd()) view_->celebrate();
}

void Watch::readKeys() {
    for (const skiff::Press& press : input().presses()) {
        const Command command = commandFor(input(), press);
        const bool step = command.kind == Command::Step;
        if (command.kind == Command::Restart || command.kind == Command::Choose) setPlaying(!playing_);
        if (command.kind == Command::Undo || (step && command.direction == Direction::Left)) stepBack();
        if (command.kind == Command::Redo || (step && command.direction == Direction::Right)) {
            setPlaying(false);
            stepOn();
        }
    }
}

void Watch::stepOn() {
    const auto next = atEnd() ? std::nullopt : moveOf(solution_[attempt_.moves().size()]);
    const auto move = next ? attempt_.move(next->direction) : std::nullopt;
    if (move) view_->show(*move);
    wait_ = fast_ ? 3 : (move && move->push ? 12 : 8);
    playing_ = playing_ && move && !atEnd();
    refreshWidgets();
}

void Watch::stepBack() {
    if (!attempt_.moves().empty()) view_->showUndo(attempt_.undo().moves.front());
    setPlaying(false);
}

void Watch::rewind() {
    attempt_.restart();
    view_->jumpTo(attempt_.level());
    viewport_->follow(view_->keeperPosition());
    wait_ = 30;
    refreshWidgets();
}

void Watch::setPlaying(bool playing) {
    if (playing && atEnd()) rewind();
    playing_ = playing;
    refreshWidgets();
}

void Watch::refreshWidgets() {
    count_.setText(skiff::concat(attempt_.moves().size(), '/', solution_.size()));
    playButton_.setIcon(icon(playing_ ? "pause" : "play"));
    fastButton_.setLook(fast_ ? skiff::Look::Primary : skiff::Look::Normal);
}

} // namespace sokoban
