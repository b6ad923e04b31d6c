// The monkey plays each game, over a player's saved progress, and two rules are checked after every tick: no
// stored record gets worse, and no game in progress disappears unless the player agreed.

#include "app/app.hpp"
#include "app/native/monkey.hpp"
#include "boot.hpp"
#include "bubbles/scenes/play.hpp"
#include "games.hpp"
#include "kit/sheet.hpp"
#include "minesweeper/rules/records.hpp"
#include "platform/headless/headless_host.hpp"
#include "platformer/scenes/level_screen.hpp"
#include "platformer/tests/scenes/player.hpp"
#include "sokoban/rules/files/lurd.hpp"
#include "sokoban/rules/record.hpp"
#include "sokoban/scenes/editor.hpp"
#include "sokoban/scenes/play.hpp"

#include <gtest/gtest.h>

#include <cstdlib>
#include <fstream>
#include <map>

namespace skiff::test {
namespace {

using detail::Event;
using Faults = std::vector<std::string>;

/// A save's records by name, each as a number that may only grow.
std::map<std::string, double> recordsIn(const std::string& name, const Json& saved) {
    std::map<std::string, double> records;
    const auto lower = [&](const std::string& key, double figure) {
        if (figure > 0) records[key] = 1 / figure;
    };
    if (name == "minesweeper.records") {
        for (const auto& [preset, stats] : saved.members()) {
            lower(preset + " seconds", stats["seconds"].number());
            for (const char* key : {"played", "won", "bestStreak", "3bvPerSecond", "efficiency"})
                records[concat(preset, ' ', key)] = stats[key].number();
        }
    } else if (name.starts_with("sokoban.record.")) {
        lower("moves", static_cast<double>(saved["fewestMoves"].text().size()));
        lower("pushes", sokoban::countPushes(saved["fewestPushes"].text()));
    } else if (name.starts_with("platformer.level.")) {
        lower("ticks", saved["ticks"].number());
        for (const char* key : {"finished", "allCoins", "underPar"})
            records[key] = saved[key].boolean() ? 1 : 0;
    } else if (name.starts_with("bubbles.scores.")) {
        for (std::size_t place = 0; place < saved.size(); ++place)
            records[concat("place ", place + 1)] = saved[place]["score"].number();
    }
    return records;
}

/// What is on the screen, as far as it allows a change.
struct Situation {
    /// The buttons that would agree to a loss.
    bool asksToGiveUp = false;
    bool asksToReplace = false;
    bool asksToDelete = false;
    bool offersUndo = false;
    bool editing = false;
    /// The key of the Sokoban board that is being played, where undo and restart can themselves be undone.
    std::string board;
};

/// Whether `after` is the game of `before`, a few moves or undos on.
bool sameMatch(const mines::Match& before, const Result<mines::Match>& after) {
    if (!after || after->game.shape() != before.game.shape()) return false;
    if (before.game.laid()) return after->game.laid() && after->game.layout() == before.game.layout();
    return before.game.moves().size() <= after->game.moves().size() + 1;
}

Faults judge(const std::string& name, const Json& before, const Json& after, const Situation& was) {
    Faults faults;
    std::map<std::string, double> now = recordsIn(name, after);
    for (const auto& [record, figure] : recordsIn(name, before)) {
        if (now[record] < figure) faults.push_back(concat(name, ": ", record, " got worse"));
    }
    bool lost = false;
    if (name.starts_with("minesweeper.match.")) {
        const Result<mines::Match> match = mines::matchFromJson(before);
        lost =
            match && match->inHand() && !sameMatch(*match, mines::matchFromJson(after)) && !was.asksToGiveUp;
    } else if (name.starts_with("sokoban.position.")) {
        lost = was.board.empty() || !name.ends_with(was.board);
    } else if (name.starts_with("sokoban.file.")) {
        lost = after.isNull() && !was.asksToDelete;
    } else if (name == "sokoban.draft" && before["unkept"].boolean(true)) {
        const bool drawnOn = was.editing && after["unkept"].boolean();
        lost = before["board"] != after["board"] && !drawnOn && !was.asksToReplace;
    }
    if (lost && !before.isNull()) faults.push_back(concat(name, " disappeared"));
    return faults;
}

class MonkeyPlay {
public:
    MonkeyPlay(std::string query, std::uint64_t seed)
        : query_(std::move(query)), monkey_(seed, {390, 844}), dice_(seed) {
        std::ifstream file("tests/releases/0.1.0/saves/export.txt", std::ios::binary);
        export_.assign(std::istreambuf_iterator<char>(file), {});
        visit();
        EXPECT_TRUE(app_->game().services.saves().importAll(export_));
        check({});
    }

    /// Returns the rules that were broken.
    Faults playFor(Duration time) {
        for (int tick = 0; tick < toTicks(time) && faults_.empty(); ++tick) {
            // The player comes back, perhaps on another day, since the monkey soon strays from its game.
            if (tick % 1500 == 1499) visit();
            if (!guideHero()) monkey_.act(*app_);
            if (!guiding_ && dice_.chance(0.004F))
                app_->post({.type = Event::File, .text = "progress.txt", .data = export_});
            const Situation before = situation();
            app_->tick();
            check(before);
            followRound();
        }
        return faults_;
    }

    int changes = 0;
    int levelsFinished = 0;

private:
    Scene& front() { return *app_->game().director.front(); }
    bool shows(std::string_view tag) { return front().hud().find(tag).alive(); }

    /// A monkey never reaches a flag. So in each visit a player who knows the first level takes it there,
    /// sometimes after a rewind, and dawdles at the end. Returns whether that player has the controls.
    bool guideHero() {
        const auto* level = dynamic_cast<platformer::LevelScreen*>(&front());
        if (!guiding_ || level == nullptr || level->game() == nullptr) return guiding_;
        const auto tick = static_cast<std::size_t>(level->game()->tick());
        guiding_ = !level->game()->finished();
        levelsFinished += guiding_ ? 0 : 1;
        platformer::Buttons buttons = tick < route_.size() ? route_[tick] : platformer::Buttons{.move = 1};
        if (!guiding_ || (tick + 20 > route_.size() && dawdling_-- > 0)) buttons = {};
        Input& input = front().input();
        input.hold(platformer::action::left, buttons.move < 0 ? 1 : 0);
        input.hold(platformer::action::right, buttons.move > 0 ? 1 : 0);
        input.hold(platformer::action::jump, buttons.jump ? 1 : 0);
        input.hold(platformer::action::rewind, tick > 40 && rewinding_-- > 0 ? 1 : 0);
        return guiding_;
    }

    void visit() {
        app_.reset();
        guiding_ = query_.starts_with("game=platformer");
        if (guiding_) {
            dawdling_ = dice_.below(120);
            rewinding_ = dice_.chance(0.3F) ? 1 : 0;
        }
        round_ = nullptr;
        host_->date += dice_.chance(0.5F) ? 86'400 : 0;
        app_.emplace(*host_, arcade::config(), makeScene<arcade::Boot>(arcade::games()),
                     detail::App::Options{.seed = dice_.next()});
        app_->post({.type = Event::Resize, .a = monkey_.window(), .b = monkey_.window()});
        app_->post({.type = Event::Location, .text = query_});
        app_->tick();
    }

    Situation situation() {
        if (const auto* play = dynamic_cast<sokoban::Play*>(&front())) {
            board_ = sokoban::boardKey(play->attempt().start());
        } else if (dynamic_cast<kit::Sheet*>(&front()) == nullptr) {
            board_.clear();
        }
        return {shows("mines.giveUp"),
                shows("sokoban.replace"),
                shows("kit.delete") && shows("kit.cancel"),
                shows("kit.undoImport"),
                dynamic_cast<sokoban::Editor*>(&front()) != nullptr,
                board_};
    }

    void check(const Situation& was) {
        platform::Storage& storage = host_->storage();
        std::map<std::string, std::string> now;
        for (const std::string& item : storage.names()) {
            if (item.ends_with(".save")) now[item.substr(0, item.size() - 5)] = (*storage.read(item)).value();
        }
        const bool undone = was.offersUndo && !now.contains("arcade.import");
        // A file's second line is "NAME VERSION JSON".
        const auto valueOf = [](const std::string& file) {
            return file.empty()
                       ? Json()
                       : *parseJson(split(file, '\n')[1].substr(split(file, '\n')[1].find(" 1 ") + 3),
                                    "save");
        };
        for (const auto& [name, before] : stored_) {
            const std::string after = now.contains(name) ? now[name] : "";
            if (after == before || undone) continue;
            ++changes;
            for (std::string& fault : judge(name, valueOf(before), valueOf(after), was))
                faults_.push_back(std::move(fault));
        }
        stored_ = std::move(now);
    }

    /// A round or run is in no save, and may be left only from a sheet.
    void followRound() {
        sinceSheet_ = dynamic_cast<kit::Sheet*>(&front()) != nullptr ? 0 : sinceSheet_ + 1;
        if (round_ != nullptr && !roundAlive_.alive() && sinceSheet_ > 1)
            faults_.emplace_back("a round disappeared");
        const auto* level = dynamic_cast<platformer::LevelScreen*>(&front());
        const auto* bubbles = dynamic_cast<bubbles::Play*>(&front());
        const bool underWay =
            (level != nullptr && level->game() != nullptr && level->game()->tick() > 0 &&
             !level->game()->finished()) ||
            (bubbles != nullptr && bubbles->round().tally().score > 0 && !bubbles->round().over());
        round_ = underWay && sinceSheet_ > 20 ? &front() : nullptr;
        roundAlive_ = front();
    }

    static platform::HostOptions hostOptions() {
        platform::HostOptions options = detail::hostOptionsOf(arcade::config());
        options.assetFolder = GAME_ASSETS;
        return options;
    }

    std::string query_;
    detail::Monkey monkey_;
    Random dice_;
    std::string export_;
    std::unique_ptr<platform::HeadlessHost> host_ = *platform::HeadlessHost::open(hostOptions(), false);
    std::optional<detail::App> app_;
    std::map<std::string, std::string> stored_;
    std::string board_;
    const Scene* round_ = nullptr;
    Owner roundAlive_;
    int sinceSheet_ = 0;
    platformer::Moves route_ = platformer::recordedRun(0);
    bool guiding_ = false;
    int dawdling_ = 0;
    int rewinding_ = 0;
    Faults faults_;
};

TEST(MonkeyRules, CatchAWorseRecordAndAGameThatWentUnasked) {
    const auto json = [](std::string_view text) { return *parseJson(text, "test"); };
    EXPECT_EQ(judge("platformer.level.a", json(R"({"ticks": 600})"), json(R"({"ticks": 620})"), {}).size(),
              1U);
    EXPECT_EQ(judge("bubbles.scores.zen", json(R"([{"score": 9}])"), json("[]"), {}).size(), 1U);
    EXPECT_EQ(judge("sokoban.position.ab", json(R"({"moves": "R"})"), {}, {.board = "cd"}).size(), 1U);

    const mines::Match fresh = mines::Match::blank(mines::Preset::Beginner, {{9, 9}, 10}, false);
    mines::Match begun = fresh;
    begun.click({mines::Move::Flag, {0, 0}});
    begun.click({mines::Move::Flag, {1, 0}});
    EXPECT_EQ(judge("minesweeper.match.beginner", toJson(begun), toJson(fresh), {}).size(), 1U);
    EXPECT_EQ(judge("minesweeper.match.beginner", toJson(begun), toJson(fresh), {.asksToGiveUp = true}),
              Faults());
}

const auto monkeyGames = testing::Values("game=minesweeper&mode=intermediate", "game=sokoban&level=2",
                                         "game=platformer&level=1", "game=bubbles&mode=arcade");

std::string gameOf(const testing::TestParamInfo<const char*>& tested) {
    return System::parameterIn(concat('?', tested.param), "game");
}

class MonkeyKeeps : public testing::TestWithParam<const char*> {};

TEST_P(MonkeyKeeps, RecordsAndGamesInProgress) {
    const char* const asked = std::getenv("SKIFF_MONKEY_MINUTES");
    const std::int64_t minutes = parseInteger(asked != nullptr ? asked : "").value_or(1);
    MonkeyPlay play(GetParam(), static_cast<std::uint64_t>(minutes));
    EXPECT_EQ(play.playFor(1min * minutes), Faults());
    if (System::parameterIn(concat('?', GetParam()), "game") == "platformer") {
        EXPECT_GE(play.levelsFinished, 2 * minutes);
    } else {
        EXPECT_GT(play.changes, 0);
    }
}

INSTANTIATE_TEST_SUITE_P(Arcade, MonkeyKeeps, monkeyGames, gameOf);

} // namespace
} // namespace skiff::test
