#pragma once

#include <skiff/skiff.hpp>
#include <skiff/ui/ui.hpp>

#include <string_view>
#include <vector>

namespace kit {

class Screen;

/// An input action that the player can rebind. Its name is also the key of its label.
struct Action {
    std::string_view name;
    std::vector<skiff::Control> controls;
};

/// A switch in the settings, read with `Screen::option`. Its name is also the key of its label.
struct Option {
    std::string_view name;
    bool on = false;
};

/// One paragraph of the help screen.
struct HelpTopic {
    /// A frame of the kit's icons.
    std::string_view icon;
    /// As for `Screen::trForDevice`.
    std::string_view key;
};

/// What becomes of a save that an import has another value for.
struct Merged {
    enum Kind : std::uint8_t { Record, Game, Levels, Setting };

    /// The value that is here, or else the import's.
    static Merged unlessPresent(Kind kind, const skiff::SaveDifference& save);

    Kind kind = Setting;
    skiff::Json value;
    /// How many of that kind the player gains, if the value is not the present one.
    int count = 1;
};

/// Paints a moving picture of a game over `area`, as it is `seconds` after it started.
using PaintCard = void (*)(const skiff::Painter& painter, const skiff::Assets& assets,
                           const skiff::Rect& area, float seconds);

/// What the kit's screens need to know of a game. Its catalogues in `ID/lang` load by themselves, and have
/// its title and a line about it as `game.ID` and `game.ID.about`.
struct GameInfo {
    /// Names its assets' folder and its address, `?game=ID`.
    std::string_view id;
    skiff::Color accent;
    /// Asks for its art. Keys are shared by all games, so start them with the id.
    void (*preload)(skiff::Loader& load) = nullptr;
    /// Leaves the title screen for the game's first, with `title.go<...>()`.
    void (*play)(Screen& title) = nullptr;
    /// Called in place of the title screen's `create` when the program starts on this game. If the parameters
    /// name a board, level or file, it goes there with `title.go<...>()` and returns true.
    bool (*openLink)(Screen& title) = nullptr;
    /// Asks for what the screen that `openLink` will go to needs, so that it comes with the rest. Returns
    /// whether there is such a screen.
    bool (*preloadLink)(const skiff::System& system, skiff::Loader& load) = nullptr;
    /// Adds nodes for the title screen to `art`, within 360 x 240 units around its zero. Without it, the
    /// title screen shows the card.
    void (*titleArt)(Screen& title, skiff::Group art) = nullptr;

    /// Whether `play` goes on with a game in progress.
    bool (*continues)(Screen& title) = nullptr;
    /// Opens its records, from the title screen.
    void (*showRecords)(Screen& title) = nullptr;
    /// Merges one of its saves, whose names start with "ID.". No record may get worse, and no game end.
    Merged (*merge)(const skiff::SaveDifference& save) = nullptr;

    /// The paths of its sounds, which `kit_list_sounds` gives as SOUND_PATHS. One named "music" loops.
    std::vector<std::string_view> sounds;
    std::vector<HelpTopic> help;
    std::vector<Action> actions;
    std::vector<Option> options;

    /// Set by the program around the game, if that has a picture of it.
    PaintCard card = nullptr;
};

} // namespace kit
