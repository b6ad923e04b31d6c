#include "sokoban/scenes/play.hpp"

#include "sokoban/rules/solver/deadlock.hpp"
#include "sokoban/scenes/watch.hpp"

#include <skiff/platform/system.hpp>

namespace sokoban {
namespace {

const char* keyOf(Deadlock::Kind kind) {
    switch (kind) {
    case Deadlock::Kind::DeadSquare: return "sokoban.stuck.deadSquare";
    case Deadlock::Kind::Frozen: return "sokoban.stuck.frozen";
    case Deadlock::Kind::ClosedArea: return "sokoban.stuck.closedArea";
    default: return "sokoban.stuck.noMatching";
    }
}

} // namespace

// The first levels each bring in one control.
void Play::teach(bool firstVisit) {
    constexpr std::array<std::pair<const char*, const char*>, 4> lessons = {{{"steps", "sokoban.tip.move"},
                                                                             {"box", "sokoban.help.send"},
                                                                             {"undo", "sokoban.help.undo"},
                                                                             {"hint", "sokoban.help.hint"}}};
    const bool early = Library::builtIn(place_.pack->id) == 0 && place_.index < lessons.size();
    if (!(early || firstVisit) || record_.solved() || !attempt_.moves().empty()) return;
    const auto [picture, key] = lessons[firstVisit ? 0 : place_.index];
    banner_.show({picture, trForDevice(key)});
}

void Play::askForHint() {
    if (attempt_.complete()) return;
    if (hinter_.busy()) return cancelThinking();
    if (attempt_.level().solved()) {
        return banner_.show({"info", tr("sokoban.startsSolved"), "next", "kit.next", [this] { goOn(); }});
    }
    if (!markers_->hintedMoves().empty()) return perform(std::string(markers_->hintedMoves()));
    thinkingToWatch_ = false;
    hinter_.ask(attempt_.moves());
    banner_.showThinking([this] { cancelThinking(); });
}

void Play::cancelThinking() {
    hinter_.cancel();
    banner_.hide();
}

void Play::think() {
    const auto hint = hinter_.advance();
    if (!hint) return banner_.showProgress(hinter_.progress());
    if (thinkingToWatch_ && hint->kind == Hint::Kind::Push) return watch(hint->solution);
    showHint(*hint);
}

void Play::showHint(const Hint& hint) {
    if (hint.kind == Hint::Kind::Unsolvable) return banner_.show({"warning", tr("sokoban.unsolvable")});
    if (hint.kind == Hint::Kind::Unknown) return banner_.show({"info", tr("sokoban.tooHard")});
    if (hint.kind != Hint::Kind::Push) {
        const char* key = hint.kind == Hint::Kind::Undo ? "sokoban.undoMoves" : "sokoban.undoAtLeast";
        // Counted from the start, the place to go back to holds however far the player walks first.
        const std::size_t kept = attempt_.moves().size() - hint.undoMoves;
        const auto goBack = [this, kept] { undo(attempt_.moves().size() - kept); };
        return banner_.show(
            {"warning", tr(key, {{"count", static_cast<int>(hint.undoMoves)}}), "undo", "kit.undo", goBack});
    }
    const Vec2i from = hint.path.front();
    const Vec2i to = hint.path.back();
    markers_->showHint(hint);
    viewport_->follow(centerOf(from));
    mirror_.refresh();
    banner_.show({"hint", tr("sokoban.pushThere"), "play", "sokoban.doIt", [this] { askForHint(); }});
    system().announce(
        tr("sokoban.pushFromTo",
           {{"fromRow", from.y + 1}, {"fromColumn", from.x + 1}, {"row", to.y + 1}, {"column", to.x + 1}}));
}

void Play::warnIfStuck() {
    const auto deadlock = option("sokoban.warn") ? findDeadlock(attempt_.level()) : std::nullopt;
    if (deadlock && !stuck_) sound("warn");
    stuck_ = deadlock.has_value();
    if (!deadlock) return view_->markStuck({});
    view_->markStuck(deadlock->boxes);
    if (attempt_.pushes() == 0) return banner_.show({"warning", tr("sokoban.unsolvable")});
    const auto undoLastPush = [this] {
        undo(attempt_.moves().size() - attempt_.moves().find_last_of("LURD"));
    };
    banner_.show({"warning", tr(keyOf(deadlock->kind)), "undo", "kit.undo", undoLastPush});
}

void Play::seekPar() {
    parSolver_->advance();
    if (!parSolver_->finished() && --parTicks_ > 0) return;
    Puzzle puzzle = place_.puzzle();
    puzzle.solutions = {std::exchange(parSolver_, std::nullopt)->solution()};
    if (puzzle.solutions[0].empty()) return;
    // The progress refers to the old place's level.
    place_ = Library(*this).keepIn(place_.pack->id, puzzle);
    progress_.emplace(saves(), place_.puzzle().level);
    rebuild();
}

void Play::watchSolution() {
    const Puzzle known = withRecords(saves(), place_.puzzle());
    if (!known.solutions.empty()) return watch(std::string(known.shortestSolution()));
    if (attempt_.start().solved()) return toast(tr("sokoban.startsSolved"));
    thinkingToWatch_ = true;
    hinter_.ask({});
    banner_.showThinking([this] { cancelThinking(); });
}

void Play::watch(const std::string& solution) {
    banner_.hide();
    go<Watch>(place_, solution, skiff::makeScene<Play>(place_));
}

} // namespace sokoban
