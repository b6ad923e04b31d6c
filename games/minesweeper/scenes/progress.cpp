#include "minesweeper/scenes/progress.hpp"

#include "minesweeper/rules/solver/daily.hpp"

#include <skiff/core/strings.hpp>
#include <skiff/platform/system.hpp>
#include <skiff/storage/saves.hpp>

namespace mines {
namespace {

using skiff::Json;
using skiff::Save;

Save setupSave() {
    return {"minesweeper.setup", 1};
}

Save recordsSave() {
    return {"minesweeper.records", recordsVersion};
}

Save matchSave(Preset preset) {
    return {Progress::saveNameOf(preset), matchVersion};
}

} // namespace

std::string Progress::saveNameOf(Preset preset) {
    return skiff::concat("minesweeper.match.", keyOf(preset));
}

Preset Progress::preset() const {
    return presetNamed(stage_->saves().read(setupSave())["preset"].text()).value_or(Preset::Beginner);
}

Shape Progress::customShape() const {
    const Result<Shape> shape = parseShape(stage_->saves().read(setupSave())["custom"].text());
    return shape && checkPlayable(*shape) ? *shape : Shape{{24, 24}, 100};
}

bool Progress::noGuess(Preset preset) const {
    return stage_->saves().read(setupSave())["noGuess"][keyOf(preset)].boolean(noGuessByDefault(preset));
}

bool Progress::flagMode() const {
    return stage_->saves().read(setupSave())["flagMode"].boolean();
}

void Progress::setFlagMode(bool on) const {
    stage_->saves().update(setupSave(), [on](Json& setup) { setup.set("flagMode", on); });
}

void Progress::setCustomShape(Shape shape) const {
    stage_->saves().update(setupSave(), [&](Json& setup) { setup.set("custom", toString(shape)); });
}

void Progress::setNoGuess(Preset preset, bool on) const {
    stage_->saves().update(setupSave(), [&](Json& setup) { setup.edit("noGuess").set(keyOf(preset), on); });
}

std::optional<Match> Progress::unfinished(Preset preset) const {
    std::optional<Match> match = saved(preset);
    if (!match || match->game.status() != Status::Playing) return std::nullopt;
    if (match->game.moves().empty() && !match->game.laid()) return std::nullopt;
    if (preset == Preset::Daily && match->day != today() && !match->inHand()) return std::nullopt;
    return match;
}

Match Progress::fresh(Preset preset) const {
    if (preset != Preset::Daily) {
        return Match::blank(preset, preset == Preset::Custom ? customShape() : shapeOf(preset),
                            noGuess(preset));
    }
    const int day = today();
    Match match = Match::on(preset, dailyBoard(day));
    match.noGuess = true;
    match.day = day;
    // Only the first try at a day's board counts.
    match.assisted = match.recorded = record(preset).day == day;
    return match;
}

Match Progress::resume(Preset preset) const {
    std::optional<Match> match = unfinished(preset);
    if (match) return std::move(*match);
    return preset == Preset::Shared ? resume(Preset::Beginner) : fresh(preset);
}

Match Progress::shared(const Board& board) const {
    std::optional<Match> earlier = saved(Preset::Shared);
    const bool seen = earlier && earlier->board() == board;
    if (seen && earlier->game.status() == Status::Playing) return std::move(*earlier);
    Match match = Match::on(Preset::Shared, board);
    match.assisted = match.recorded = seen;
    return match;
}

void Progress::store(const Match& match) const {
    stage_->saves().write(matchSave(match.preset), toJson(match));
    if (preset() == match.preset) return;
    stage_->saves().update(setupSave(), [&](Json& setup) { setup.set("preset", keyOf(match.preset)); });
}

bool Progress::count(Match& match) const {
    if (match.recorded || (match.game.status() == Status::Playing && !match.underWay())) return false;
    match.recorded = true;
    bool bestTime = false;
    stage_->saves().update(recordsSave(), [&](Json& records) {
        PresetStats record = readRecord(records, match.preset);
        bestTime = record.add(match);
        writeRecord(records, match.preset, record);
    });
    return bestTime;
}

PresetStats Progress::record(Preset preset) const {
    return readRecord(stage_->saves().read(recordsSave()), preset);
}

int Progress::today() const {
    const skiff::Date date = stage_->system().today();
    return date.year * 10'000 + date.month * 100 + date.day;
}

std::optional<Match> Progress::saved(Preset preset) const {
    Result<Match> match = matchFromJson(stage_->saves().read(matchSave(preset)));
    if (!match || match->preset != preset) return std::nullopt;
    return std::move(*match);
}

} // namespace mines
