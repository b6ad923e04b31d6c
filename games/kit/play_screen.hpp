#pragma once

#include "kit/screen.hpp"

#include <skiff/core/function.hpp>

#include <string>
#include <vector>

namespace kit {

/// How a round ended. Texts are already translated.
struct Results {
    struct Figure {
        std::string label;
        std::string value;
        /// Marks it as a new best.
        bool record = false;
    };
    /// Closes the results, and then calls `onPress`.
    struct Button {
        std::string icon;
        std::string text;
        skiff::Function<void()> onPress;
    };
    /// A button that is only an icon, and leaves the results open.
    struct Extra {
        std::string icon;
        std::string key;
        skiff::Function<void(Screen& sheet)> onPress;
    };

    std::string heading;
    /// Celebrates.
    bool won = true;
    /// From 0 to 3; negative for a game without stars.
    int stars = -1;
    /// A sentence under the heading.
    std::string note;
    std::vector<Figure> figures;
    /// The first is the main one. Exit is added after them.
    std::vector<Button> buttons;
    std::vector<Extra> extras;
    /// Lets the player close the results to look at the board. Otherwise Escape exits.
    bool closable = true;
};

/// A screen on which a game is played. Escape, Start, the top bar's button and losing the keyboard pause it.
class PlayScreen : public Screen {
public:
    /// Opens the pause screen: Resume, Restart, what `addPauseItems` adds, Help, Settings and Exit.
    void pause();
    /// For their first 0.6 s the results take no input, which would still be meant for the game.
    void showResults(Results results);

protected:
    /// What the pause screen's Restart does.
    virtual void startOver() { restart(); }
    /// Adds the game's own buttons to the pause screen: `sheet.button(items, "grid", "kit.levels", ...)`.
    virtual void addPauseItems(Screen& /*sheet*/, skiff::Panel /*items*/) {}
    /// Whether losing the keyboard should pause now. A game without a running clock need not.
    virtual bool running() const { return true; }

    /// Whether leaving now would lose a game, as it does one that is not saved. The browser's Back then
    /// pauses.
    virtual bool losesGame() const { return false; }

    void back() override { pause(); }
    void preload(skiff::Loader& load) override;

private:
    class PauseSheet;

    void addBackButton(skiff::Panel bar) override;
    void readShortcuts() override;
    int backSteps() const override { return losesGame() ? 1 : 0; }
    void afterTick() override { pausing_ = false; }

    /// The sheet opens only at the end of the tick, in which more than one thing may ask for it.
    bool pausing_ = false;
};

} // namespace kit
