#pragma once

#include "kit/game_info.hpp"

#include <skiff/nodes/bindings.hpp>

#include <cstdint>
#include <string>
#include <vector>

namespace kit {

/// The player's settings. Each change is saved at once, and merges with those of other tabs.
class Settings {
public:
    /// Players have these names stored, so neither can change.
    static constexpr const char* saveName = "arcade.settings";
    static constexpr const char* hintsName = "arcade.hints";

    /// Reads them, and applies the volumes and the language.
    void load(skiff::Stage& stage);

    /// Null until it is set.
    const skiff::Json& operator[](std::string_view name) const { return values_[name]; }
    void set(skiff::Stage& stage, std::string_view name, const skiff::Json& value);

    float soundVolume() const { return values_["sound"].real(0.8F); }
    float musicVolume() const { return values_["music"].real(0.6F); }

    /// Gives a game's actions the player's controls, or else their own.
    static void bindActions(skiff::Stage& stage, const GameInfo& game);
    static skiff::Bindings bindingsOf(const skiff::Stage& stage, const GameInfo& game);

    /// True the first time that it is asked about `key`, on any visit.
    static bool firstTime(skiff::Stage& stage, std::string_view key);

private:
    void apply(skiff::Stage& stage) const;

    skiff::Json values_;
};

/// What all screens have in common.
struct Session {
    /// \name Set by the program around the games. A test that opens one game has none.
    /// @{
    /// Where a title screen's Back leads.
    skiff::SceneFactory home;
    /// Asks for the pictures of the games' cards.
    void (*preloadCards)(skiff::Loader& load) = nullptr;
    /// Leaves `screen` for whatever the address names.
    skiff::Function<void(Screen& screen)> followAddress;
    /// The name of the file that progress is exported to.
    std::string progressFile = "progress.txt";
    /// All games, whose saves an import merges, and the catalogues that have their titles.
    std::span<const GameInfo> games;
    std::string_view titles;
    /// @}

    /// The game that is open, if any.
    const GameInfo* game = nullptr;
    /// The address names the board or level that the player is on.
    bool linked = false;

    Settings settings;
    bool started = false;
    /// Something changed that screens show.
    skiff::Signal<> changed;
    std::size_t noticesShown = 0;
    /// The latest first-time hint, which waits out of sight while a sheet is open.
    skiff::Widget hint;
};

/// The text that tells the player of `Saves::evictable`.
inline constexpr std::string_view evictableKey = "kit.notice.evictable";
/// Offers the player all saves as a file.
void exportProgress(skiff::Stage& stage);

/// Asks for a game's sounds, or with no game for the kit's own.
void loadSounds(skiff::Loader& load, const GameInfo* game);
/// The key of one of them; empty if there is no such sound.
std::string_view soundKey(const GameInfo* game, std::string_view name);

} // namespace kit
