#include "minesweeper/rules/records.hpp"

#include <algorithm>

namespace mines {

bool PresetStats::add(const Match& match) {
    ++played;
    day = std::max(day, match.day);
    if (match.game.status() != Status::Won) {
        streak = 0;
        return false;
    }
    ++won;
    if (match.assisted) return false;
    bestStreak = std::max(bestStreak, ++streak);
    if (shapeOf(match.preset) == Shape{}) return false;

    const Score score = scoreOf(match);
    bestThreeBvPerSecond = std::max(bestThreeBvPerSecond, score.threeBvPerSecond);
    bestEfficiency = std::max(bestEfficiency, score.efficiency);
    if (bestSeconds > 0 && score.seconds >= bestSeconds) return false;
    bestSeconds = score.seconds;
    bestTimeThreeBv = score.threeBv;
    return true;
}

PresetStats bestOf(const PresetStats& own, const PresetStats& other) {
    const bool faster =
        other.bestSeconds > 0 && (own.bestSeconds == 0 || other.bestSeconds < own.bestSeconds);
    return {std::max(own.played, other.played),
            std::max(own.won, other.won),
            (other.played > own.played ? other : own).streak,
            std::max(own.bestStreak, other.bestStreak),
            (faster ? other : own).bestSeconds,
            (faster ? other : own).bestTimeThreeBv,
            std::max(own.bestThreeBvPerSecond, other.bestThreeBvPerSecond),
            std::max(own.bestEfficiency, other.bestEfficiency),
            std::max(own.day, other.day)};
}

std::string_view keyOf(Preset preset) {
    constexpr std::array keys{"classic", "phone", "beginner", "intermediate",
                              "expert",  "daily", "custom",   "shared"};
    return keys[static_cast<std::size_t>(preset)];
}

std::optional<Preset> presetNamed(std::string_view key) {
    for (int number = 0; number <= static_cast<int>(Preset::Shared); ++number) {
        if (keyOf(static_cast<Preset>(number)) == key) return static_cast<Preset>(number);
    }
    return std::nullopt;
}

PresetStats readRecord(const skiff::Json& records, Preset preset) {
    const skiff::Json& saved = records[keyOf(preset)];
    const auto figure = [&](std::string_view name) { return std::clamp(saved[name].number(), 0.0, 1e9); };
    const auto count = [&](std::string_view name) { return static_cast<int>(figure(name)); };
    return {count("played"),        count("won"),         count("streak"),
            count("bestStreak"),    figure("seconds"),    count("3bv"),
            figure("3bvPerSecond"), figure("efficiency"), count("day")};
}

void writeRecord(skiff::Json& records, Preset preset, const PresetStats& record) {
    skiff::Json& saved = records.edit(keyOf(preset));
    saved.set("played", record.played).set("won", record.won);
    saved.set("streak", record.streak).set("bestStreak", record.bestStreak);
    saved.set("seconds", record.bestSeconds).set("3bv", record.bestTimeThreeBv);
    saved.set("3bvPerSecond", record.bestThreeBvPerSecond).set("efficiency", record.bestEfficiency);
    saved.set("day", record.day);
}

} // namespace mines
