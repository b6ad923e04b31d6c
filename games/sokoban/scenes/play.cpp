#include "sokoban/scenes/play.hpp"

#include "sokoban/rules/files/lurd.hpp"
#include "sokoban/scenes/library/exchange.hpp"
#include "sokoban/scenes/narration.hpp"

#include <skiff/core/hasher.hpp>
#include <skiff/platform/system.hpp>

namespace sokoban {
namespace {

/// More moves than this at once are shown as a jump.
constexpr std::size_t mostAnimated = 400;
constexpr int celebrationTicks = 50;

} // namespace

Play::Play(Place place)
    : place_(std::move(place)), attempt_(place_.puzzle().level),
      hinter_(place_.puzzle().level, place_.puzzle().shortestSolution()) {}

void Play::create() {
    progress_.emplace(saves(), place_.puzzle().level);
    record_ = progress_->record();
    attempt_.play(progress_->unfinished());
    if (attempt_.complete()) attempt_.undo();
    cursor_ = attempt_.level().player();
    const bool firstVisit = Bookmark::read(saves()).pack.empty();
    Bookmark::write(saves(), place_);
    view_.emplace(*this, attempt_.level(), place_.pack->scheme);
    markers_.emplace(*this);

    viewport_.emplace(*this, Viewport::Strokes::Finger);
    viewport_->view().onGesture([this](const skiff::ViewGesture& gesture) { readGesture(gesture); });
    if (par() == 0 && Library::grows(place_.pack->id)) parSolver_.emplace(attempt_.start());
    acceptFiles(*this);
    system().pasted.on(*this, [this](const std::string& text) {
        if (inFront()) paste(text);
    });
    teach(firstVisit);
    warnIfStuck();
    if (attempt_.start().solved() && attempt_.moves().empty()) askForHint();
}

void Play::arrange(const Rect& area) {
    viewport_->arrange(area, banner_.roomLeftIn(area), attempt_.level().size());
    viewport_->follow(view_->keeperPosition());
    overview_.setVisible(viewport_->large());
}

void Play::update() {
    if (!ui().busy()) {
        for (const skiff::Press& press : input().presses()) obey(commandFor(input(), press));
    }
    if (hinter_.busy()) think();
    if (parSolver_ && !hinter_.busy()) seekPar();
    const bool moving = !view_->idle();
    view_->update();
    if (moving) viewport_->follow(view_->keeperPosition());
    mirror_.setArea(viewport_->boardOnScreen());

    if (resultsIn_ == 0 || !view_->idle()) return;
    if (resultsIn_ == celebrationTicks) {
        view_->celebrate();
        sound("win");
    }
    if (--resultsIn_ == 0) showWin();
}

void Play::hash(skiff::Hasher& hasher) const {
    attempt_.hash(hasher);
    hasher.add(cursor_);
}

void Play::obey(Command command) {
    // Keys that are still down must not throw away a win before it is shown.
    if (resultsIn_ > 0) return;
    switch (command.kind) {
    case Command::None: break;
    case Command::Step: step(command.direction); break;
    case Command::Look: look(cursor_ + offset(command.direction)); break;
    case Command::Choose: choose(cursor_); break;
    case Command::Undo: undo(); break;
    case Command::Redo: redo(); break;
    case Command::Restart: startOver(); break;
    case Command::Hint: askForHint(); break;
    case Command::Copy: copyMoves(*this); break;
    }
}

void Play::readGesture(const skiff::ViewGesture& gesture) {
    using skiff::ViewGesture;
    if (gesture.kind == ViewGesture::Press) swiped_ = 0;
    if (gesture.kind == ViewGesture::Tap || gesture.kind == ViewGesture::LongPress) {
        if (gesture.button == skiff::MouseButton::Left) choose(squareAt(gesture.world));
    } else if (gesture.kind == ViewGesture::Cancel) {
        // It was the first finger of a pinch.
        if (swiped_ > 0 && swiped_ <= attempt_.moves().size() && !attempt_.complete()) undo(swiped_);
    } else if (const auto direction = swipes_.read(gesture)) {
        const std::size_t before = attempt_.moves().size();
        step(*direction);
        swiped_ += attempt_.moves().size() - before;
    }
}

void Play::step(Direction direction) {
    if (attempt_.complete()) return;
    const auto move = attempt_.move(direction);
    if (!move) return view_->showBump(direction);
    view_->show(*move);
    afterChange(move->push);
}

void Play::choose(Vec2i square) {
    const Level& level = attempt_.level();
    if (attempt_.complete()) {
        if (resultsIn_ == 0) showWin();
        return;
    }
    if (const auto moves = markers_->movesTo(square)) return perform(*moves);
    const bool hinted = !markers_->hintedMoves().empty();
    // Tapping a hinted crate is the first half of following the hint.
    if (hinted && markers_->isChosen(square)) return;
    if (hinted && !level.isFree(square)) banner_.hide();
    if (markers_->isChosen(square) || !level.isInside(square)) {
        markers_->clear();
    } else if (level.hasBox(square)) {
        const int destinations = markers_->choose(level, square);
        sound(destinations > 0 ? "click" : "bump");
        if (destinations == 0) toast(tr("sokoban.cannotPush"));
        if (destinations > 0) system().announce(tr("sokoban.chosen", {{"number", destinations}}));
    } else if (const auto walk = walkTo(level, square)) {
        return perform(*walk);
    } else {
        sound("bump");
        toast(tr("sokoban.cannotWalk"));
    }
    mirror_.refresh();
}

void Play::look(Vec2i square) {
    if (!Rect::at({}, toVec2(attempt_.level().size())).contains(toVec2(square))) return;
    cursor_ = square;
    markers_->setCursor(square);
    mirror_.setCursor(square);
    viewport_->follow(centerOf(square));
}

void Play::perform(std::string_view moves) {
    const int pushes = attempt_.pushes();
    bool joined = false;
    for (const char symbol : moves) {
        const auto move = attempt_.complete()
                              ? std::nullopt
                              : attempt_.move(moveOf(symbol).value_or(Move{}).direction, joined);
        if (!move) break;
        view_->show(*move);
        joined = true;
    }
    afterChange(attempt_.pushes() != pushes);
}

void Play::undo(std::size_t moves) {
    if (!attempt_.canUndo()) return;
    const std::size_t goal = attempt_.moves().size() - moves;
    const int pushes = attempt_.pushes();
    bool jumped = moves > mostAnimated;
    do {
        const Change change = moves == 0 ? attempt_.undo() : attempt_.undo(attempt_.moves().size() - goal);
        for (const Move move : change.moves) view_->showUndo(move);
        jumped = jumped || change.jumped;
    } while (moves > 0 && attempt_.moves().size() > goal);
    if (jumped) view_->jumpTo(attempt_.level());
    afterChange(jumped || attempt_.pushes() != pushes);
}

void Play::redo() {
    if (!attempt_.canRedo()) return;
    const int pushes = attempt_.pushes();
    const Change change = attempt_.redo();
    for (const Move move : change.moves) view_->show(move);
    if (change.jumped) view_->jumpTo(attempt_.level());
    afterChange(change.jumped || attempt_.pushes() != pushes);
}

void Play::startOver() {
    if (!attempt_.restart()) return;
    sound("whoosh");
    view_->jumpTo(attempt_.level());
    afterChange(true);
}

void Play::paste(const std::string& text) {
    const auto moves = readLurd(text);
    if (!moves && text.find_first_of("#=") != std::string::npos) return openPasted(*this, text);
    if (!moves || moves->empty()) return toast(tr("sokoban.notMoves"), "warning");
    // Moves are usually copied from the start, but may also go on from here.
    const auto reach = [&](Level level) {
        const std::size_t made = level.play(*moves).size();
        return std::pair(made, level.solved());
    };
    const auto fromStart = reach(attempt_.start());
    const auto fromHere = reach(attempt_.level());
    const bool anew = attempt_.complete() || fromStart >= fromHere;
    if (fromStart.first > 0 && anew) attempt_.restart();
    const std::size_t made = attempt_.play(*moves);
    if (made < moves->size() && !attempt_.complete()) {
        toast(tr("sokoban.moveBlocked", {{"number", static_cast<int>(made) + 1}}), "warning");
    }
    if (made == 0) return;
    view_->jumpTo(attempt_.level());
    afterChange(true);
}

void Play::afterChange(bool boxesMoved) {
    cursor_ = attempt_.level().player();
    markers_->setCursor(std::nullopt);
    if (hinter_.busy()) cancelThinking();
    if (boxesMoved) {
        markers_->clear();
        banner_.hide();
        warnIfStuck();
    } else {
        markers_->afterWalk(attempt_.level());
        if (!stuck_ && markers_->hintedMoves().empty()) banner_.hide();
    }
    if (view_->idle()) viewport_->follow(view_->keeperPosition());

    resultsIn_ = attempt_.complete() ? celebrationTicks : 0;
    if (attempt_.complete()) {
        record_ = progress_->record();
        progress_->finish(attempt_.moves());
        leaveLink();
        if (const auto next = Library(*this).after(place_)) Bookmark::write(saves(), *next);
    } else {
        progress_->setUnfinished(attempt_.moves());
        if (!stuck_) system().announce(describeSurroundings(*this, attempt_.level()));
    }
    refreshWidgets();
}

} // namespace sokoban
