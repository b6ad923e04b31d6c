#include "minesweeper/scenes/play.hpp"

#include "minesweeper/scenes/sharing.hpp"
#include "minesweeper/scenes/wording.hpp"

namespace mines {
namespace {

using namespace std::chrono_literals;

/// A few seconds of ticks, and more for a large board.
std::int64_t dealerSteps(Shape shape) {
    return 8'000'000 + std::int64_t{400} * shape.cells();
}

constexpr int ticksBeforeDealerNotice = 15;

} // namespace

void Play::create() {
    const bool given = match_.game.shape().cells() > 0;
    const std::optional<Preset> asked = given ? std::nullopt : presetNamed(system().parameter("mode"));
    if (!given) match_ = progress_.resume(asked.value_or(progress_.preset()));
    if (asked) progress_.store(match_);
    table_ =
        std::make_unique<Table>(*this, match_.game, [this](Intent intent, Vec2i cell) { act(intent, cell); });
    table_->controls().longPressFlags = [this](Vec2i cell) {
        const Minefield& game = match_.game;
        return !flagMode_ && game.status() == Status::Playing && game.coverAt(cell) == Cover::Closed;
    };
    flagMode_ = progress_.flagMode();
    effects_ = std::make_unique<Effects>(*this, table_->viewport());
    setUpTable();

    system().pasted.on(*this, [this](const std::string& text) {
        if (inFront()) openBoard(boardFromLink(*this, text));
    });
    system().fileOpened.on(*this, [this](const Result<skiff::File>& file) {
        if (inFront()) openBoard(boardFromFile(*this, file));
    });
    system().focusLost.on(*this, [this] { storeClock(); });
    saves().changed.on(*this, [this](std::string_view name) {
        if (name == Progress::saveNameOf(match_.preset)) followSave();
    });
    if (given) return;
    if (const std::string code = system().parameter("board"); !code.empty())
        openBoard(boardFromLink(*this, code));
    if (const std::string path = system().parameter("file"); !path.empty()) system().watchFile(path);
    // The match is saved from here on, so a reload or the next visit should resume it.
    leaveLink();
    hint("mines.tip.play");
}

void Play::update() {
    if (match_.underWay()) ++match_.ticks;
    if (match_.underWay() && system().rigged()) markAssisted();
    if (!ui().busy()) readKeys();
    table_->update();
    if (dealer_) advanceDealer();
    refreshWidgets();
}

void Play::shutdown() {
    storeClock();
}

// Moves are stored as they are made, so only the clock can be behind.
void Play::storeClock() {
    if (match_.underWay()) progress_.store(match_);
}

// Another tab or an import moved this match on. Keeping the older one would erase that at the next move.
void Play::followSave() {
    std::optional<Match> newer = progress_.saved(match_.preset);
    if (!newer || match_.game.status() != Status::Playing) return;
    match_ = std::move(*newer);
    setUpTable();
    rebuild();
}

void Play::hash(skiff::Hasher& hasher) const {
    match_.game.hash(hasher);
    hasher.add(match_.preset, match_.ticks, match_.clicks, match_.assisted, match_.start, flagMode_);
    hasher.add(match_.noGuess, match_.day, table_ ? table_->marks().cursor : Vec2i{});
}

void Play::startOver() {
    if (match_.preset != Preset::Shared) return offer(progress_.fresh(match_.preset));
    Match again = Match::on(Preset::Shared, match_.board());
    again.assisted = again.recorded = match_.recorded || match_.underWay();
    offer(std::move(again));
}

// Each preset keeps one match, so a new one ends any that is in hand there, on the screen or not.
void Play::offer(Match match) {
    const std::optional<Match> held = progress_.saved(match.preset);
    if (match.inHand() || !held || !held->inHand()) return begin(std::move(match));
    std::string question = tr("mines.giveUpQuestion", {{"name", nameOf(*this, held->preset)}});
    if (held->underWay() && !held->recorded) question += ' ' + tr("mines.countsAsLoss");
    confirm(std::move(question), "mines.giveUp", [this, match = std::move(match)] { giveUpFor(match); });
}

void Play::giveUpFor(Match match) {
    if (std::optional<Match> held = progress_.saved(match.preset)) progress_.count(*held);
    // Only now does a daily board know that it has been tried.
    begin(match.preset == Preset::Daily ? progress_.fresh(Preset::Daily) : std::move(match));
}

void Play::begin(Match match) {
    if (match.preset != match_.preset) storeClock();
    match_ = std::move(match);
    setUpTable();
    progress_.store(match_);
    rebuild();
}

void Play::setUpTable() {
    dealer_.reset();
    dealerNotice_.destroy();
    waiting_.clear();
    outcomeTimer_.cancel();
    bestTime_ = false;
    table_->setOddsShown(false);
    table_->deal(match_.game.moves().empty());
    if (match_.game.laid())
        table_->lookAt(match_.game.moves().empty() ? match_.start : match_.game.moves().back().cell);
    settle(match_.start);
    judgeLoss();
}

void Play::openBoard(const std::optional<Board>& board) {
    if (!board) return;
    storeClock();
    offer(progress_.shared(*board));
}

void Play::act(Intent intent, Vec2i cell) {
    const Minefield& game = match_.game;
    if (!game.contains(cell)) return;
    if (game.status() != Status::Playing && intent == Intent::Dig && !outcomeTimer_.active())
        return showOutcome();
    const bool open = game.coverAt(cell) == Cover::Open;
    if (intent == Intent::Chord && !open) return;
    const bool switched =
        (intent == Intent::Primary && flagMode_) || (intent == Intent::LongPress && !flagMode_);
    const bool flags = intent == Intent::Flag || (switched && !open);
    const Move::Kind flagKind = option("mines.questionMarks") ? Move::FlagOrQuestion : Move::Flag;
    make({flags ? flagKind : Move::Dig, cell});

    Marks::Finger& finger = table_->marks().finger;
    if (finger.kind != Marks::Finger::Tapped || game.coverAt(cell) != Cover::Flag || !flags) return;
    finger.kind = Marks::Finger::Flagged;
    // After a long press the flag is up already, and only fades.
    if (intent == Intent::LongPress) finger.since -= 350ms;
}

void Play::make(Move move) {
    const Minefield& game = match_.game;
    if (game.status() != Status::Playing) return;
    if (!dealer_ && !game.laid() && move.kind == Move::Dig && game.coverAt(move.cell) != Cover::Flag)
        layMines(move.cell);
    if (dealer_) return waiting_.push_back(move);
    // On a given board only the marked cell is promised to be safe, so a stray first click must not lose.
    if (move.kind == Move::Dig && table_->marks().start && move.cell != match_.start) {
        table_->lookAt(match_.start);
        return toast(tr("mines.startHere"), "target");
    }

    const std::span<const Change> changes = match_.click(move);
    if (changes.empty() && game.status() == Status::Playing) {
        if (move.kind != Move::Dig && game.coverAt(move.cell) == Cover::Closed)
            toast(tr("mines.noFlags"), "flag");
        return;
    }
    effects_->answer(game, move.cell, changes);
    announce(move.cell, changes);
    if (game.status() != Status::Playing) bestTime_ = progress_.count(match_);
    settle(move.cell);
    progress_.store(match_);
    if (game.status() == Status::Playing) return;
    outcomeTimer_ = after(*this, 1200ms, [this] { showOutcome(); });
    judgeLoss();
}

void Play::layMines(Vec2i start) {
    const Shape shape = match_.game.shape();
    match_.start = start;
    if (!match_.noGuess)
        return match_.game.lay(scatterMines(shape, Clearing(shape, start, FirstClick::Opening), random()));
    const std::uint64_t high = random().next();
    const skiff::Random own(high << 32 | random().next());
    dealer_ = std::make_unique<BackgroundWork<Generator>>(
        [&](Generator& generator) { return generator.generate(shape, start, own, dealerSteps(shape)); });
    dealerTicks_ = 0;
}

void Play::advanceDealer() {
    if (!dealer_->advance()) {
        if (++dealerTicks_ == ticksBeforeDealerNotice)
            dealerNotice_ = ui().toast(tr("mines.dealing"), 60s, icon("clock"));
        return;
    }
    const auto dealer = std::move(dealer_);
    const std::vector<Move> moves = std::exchange(waiting_, {});
    dealerNotice_.destroy();
    if (!dealer->succeeded()) return offerOrdinaryBoard();
    match_.game.lay(dealer->worker().layout());
    for (const Move move : moves) make(move);
}

void Play::settle(Vec2i origin) {
    const bool unopened = match_.game.laid() && match_.game.status() == Status::Playing && !match_.underWay();
    table_->marks().start = unopened ? std::optional(match_.start) : std::nullopt;
    table_->coverWhenPaused(match_.underWay());
    table_->catchUp(origin);
    refreshCaption();
}

void Play::markAssisted() {
    if (std::exchange(match_.assisted, true)) return;
    refreshCaption();
    progress_.store(match_);
}

void Play::askHint() {
    const Minefield& game = match_.game;
    if (game.status() != Status::Playing) return;
    if (!match_.underWay()) return toast(tr(game.laid() ? "mines.startHere" : "mines.firstIsSafe"), "hint");
    if (const std::optional<Hint> shown = table_->marks().hint) {
        // Asking again makes the move. A flag or question mark that is in the way comes off first.
        const Cover cover = game.coverAt(shown->cell);
        if (cover == (shown->mine ? Cover::Question : Cover::Flag)) make({Move::Flag, shown->cell});
        return make({shown->mine ? Move::Flag : Move::Dig, shown->cell});
    }
    markAssisted();
    table_->consult(game.position(), game.flagsLeft() == 0, [this](const Hint& found) {
        sound("hint");
        table_->present(found);
    });
}

void Play::toggleFlagMode() {
    flagMode_ = !flagMode_;
    progress_.setFlagMode(flagMode_);
    modeButton_.setText(tr(flagMode_ ? "mines.flagMode" : "mines.digMode"));
    modeButton_.setIcon(icon(flagMode_ ? "flag" : "dig"));
    toast(modeButton_.text(), flagMode_ ? "flag" : "dig");
}

void Play::toggleOdds() {
    if (match_.game.status() != Status::Playing) return;
    if (!match_.underWay()) return askHint();
    markAssisted();
    table_->setOddsShown(!table_->oddsShown());
}

void Play::undo() {
    const std::optional<Move> move = dealer_ ? std::nullopt : match_.game.undo();
    if (!move) return;
    match_.assisted = match_.assisted || match_.game.laid();
    bestTime_ = false;
    outcomeTimer_.cancel();
    sound("unflag");
    system().announce(tr("kit.undo"));
    table_->lookAt(move->cell);
    settle(move->cell);
    progress_.store(match_);
}

void Play::judgeLoss() {
    verdict_.clear();
    if (match_.game.status() != Status::Lost) return;
    const Move fatal = match_.game.moves().back();
    match_.game.undo();
    Position before = match_.game.position();
    match_.game.play(fatal);
    table_->consult(std::move(before), true, [this](const Hint& found) {
        if (found.reason >= Reason::Guess) {
            verdict_ = tr(found.reason == Reason::Guess ? "mines.noSafeMove" : "mines.why.tooLarge");
            return;
        }
        table_->marks().hint = found;
        verdict_ = tr("mines.safeMoveWas", {{"place", describePlace(*this, table_->viewport(), found.cell)}});
    });
}

} // namespace mines
