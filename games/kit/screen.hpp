#pragma once

#include "kit/game_info.hpp"
#include "kit/palette.hpp"

#include <skiff/core/function.hpp>

#include <initializer_list>
#include <string>
#include <string_view>

namespace kit {

struct Session;

/// Red seven-segment digits on a dark plate.
struct Counter {
    /// Pads the number with zeros. Costs nothing if it is the same.
    void set(int number) const;
    /// Shows digits, "-" and ":".
    void set(std::string_view text) const;

    skiff::Widget plate;
    skiff::Text digits;
};

/// Fills a sheet, which is the screen to use inside it: `sheet.close()`, `sheet.button(...)`. `body` scrolls
/// if it must, and the row `footer` stays in view.
using FillSheet = skiff::Function<void(Screen& sheet, skiff::Panel body, skiff::Panel footer)>;

/// A scene of a game. Its screen fills the window, in units that grow with it, so fit the world with the
/// camera. Override `create` and `update` as in any scene, make widgets in `build`, and lay the rest out in
/// `arrange`. Wherever a parameter is a `key`, it is translated.
class Screen : public skiff::Scene {
public:
    skiff::Ui& ui() const { return *ui_; }
    const skiff::Theme& theme() const { return ui_->theme(); }
    bool dark() const;
    bool reducedMotion() const;
    /// True when the screen is wider than it is tall.
    bool landscape() const { return size().x > size().y; }
    /// True on a phone that is held sideways, where height is scarce.
    bool squat() const { return landscape() && size().y < 480; }
    /// One of the game's `options`.
    bool option(std::string_view name) const;

    std::string tr(std::string_view key) const;
    std::string tr(std::string_view key, std::initializer_list<skiff::TextArgument> arguments) const;
    /// The text for `key` with ".touch", ".mouse", ".keys" or ".pad" added, whichever the player used last;
    /// else with ".keys", or for `key` alone. `{ACTION}` in it becomes the control that the action is bound
    /// to.
    std::string trForDevice(std::string_view key) const;
    /// A white, square icon of the kit. "back" and "next" point the way the language reads.
    skiff::Frame icon(std::string_view name) const;
    /// Plays `ID/sounds/NAME.mp3`, or else the kit's sound of that name, if there is one.
    skiff::Sound sound(std::string_view name, const skiff::SoundOptions& options = {}) const;

    /// Fades to another screen.
    template <class T, class... Arguments>
    void go(Arguments... arguments) {
        go(skiff::makeScene<T>(std::move(arguments)...));
    }
    void go(skiff::SceneFactory screen);
    /// Goes to the game's title screen.
    void exit();
    /// Takes the link that opened this screen out of the address, so that a reload no longer comes back to
    /// it. `go` does that too.
    void leaveLink() const;

    /// \name Parts for `build`
    /// @{
    /// The bar along the top, with its back or pause button and perhaps a heading. Add to it.
    skiff::Panel topBar(std::string_view heading = {});
    /// A bar for tools: along the bottom, or along the end side of a phone that is held sideways.
    /// There it has two columns if `count` tools need them.
    skiff::Panel toolBar(int count);
    /// A button with an icon (or "") and a text. A primary one takes the focus in a sheet.
    skiff::Widget button(skiff::Panel in, std::string_view icon, std::string_view key,
                         skiff::Function<void()> onPress, skiff::Look look = skiff::Look::Normal) const;
    /// A square button that shows only its icon.
    skiff::Widget iconButton(skiff::Panel in, std::string_view icon, std::string_view key,
                             skiff::Function<void()> onPress) const;
    /// An icon and a short value on a plate, for a bar. Call `setText` on it.
    skiff::Widget stat(skiff::Panel in, std::string_view icon, std::string_view key) const;
    Counter counter(skiff::Panel in, std::string_view key, int digits = 3) const;
    /// @}

    /// Opens a dialog as an overlay, with a heading and a close button. This screen is paused under it.
    void showSheet(std::string_view key, FillSheet fill);
    /// The same for a class that derives from `Sheet`.
    void showSheet(skiff::SceneFactory sheet) { cover(std::move(sheet)); }
    /// Asks before something is lost. `key` names the deed, as the heading and the button that calls `onYes`.
    void confirm(std::string question, std::string_view key, skiff::Function<void()> onYes);
    /// Says what went wrong in the player's words. The engine's own are shown only on request.
    void showProblem(std::string_view key, std::string text, std::string details);
    /// The cause of an error about a file or link, in the player's words; for one it can't tell, `otherwise`.
    std::string causeOf(const skiff::Error& error, std::string_view otherwise) const;
    /// Copies text, and then says `key`. If the browser refuses, it shows the text to be copied by hand.
    void copy(std::string text, std::string_view key = "kit.copied");
    void paste() const;
    void showHelp();
    void showSettings();
    void toast(std::string_view text, std::string_view icon = "info") const;
    /// Shows `trForDevice(key)`, unless the player has seen it before. Hints wait their turn.
    void hint(std::string_view key);

    /// Has `build` and `arrange` called again, at the end of this tick.
    void rebuild() { stale_ = true; }
    /// Makes this the first screen of `game`, as `open` does.
    void adopt(const GameInfo& game) { adopted_ = &game; }

protected:
    /// Makes the widgets. Called after `create`, and again, in place of those, when the language, theme,
    /// keys, options or shape of the screen change. Show the present state here, and recolour your nodes.
    virtual void build() {}
    /// Called after `build`, and whenever the part of the screen that the bars leave free changes.
    virtual void arrange(const skiff::Rect& /*area*/) {}
    /// What Escape, East and the top bar's button do.
    virtual void back() { exit(); }

    /// Loads the kit and the game. An override must call it.
    void preload(skiff::Loader& load) override;
    void loading(float progress) override;
    void loadFailed(std::span<const skiff::Error> errors) override;
    void resize() final;

    Session& session() const { return *session_; }
    /// The gradient behind the world. Hide it if the game paints its own.
    skiff::Node background() const { return background_; }

private:
    friend class PlayScreen;
    friend class Sheet;
    class Upkeep;

    virtual void addBackButton(skiff::Panel bar);
    virtual void readShortcuts();
    /// Opens a sheet over this screen.
    virtual void cover(skiff::SceneFactory sheet) { overlay(std::move(sheet)); }
    /// Screens of one shape have the same widgets.
    virtual int shape() const;

    /// How often the browser's Back button calls `back` before it leaves the game.
    virtual int backSteps() const { return 0; }
    virtual void afterTick() {}

    void addDetails(skiff::Panel in, std::string_view details) const;
    void listen();
    void applyTheme();
    void paintBackground(const skiff::Painter& painter) const;
    void onChange();
    void refresh();
    void showMessages();

    Session* session_ = nullptr;
    skiff::Ui* ui_ = nullptr;
    skiff::Translations* translations_ = nullptr;
    const GameInfo* adopted_ = nullptr;
    skiff::Node background_;
    skiff::Group loadingView_;
    skiff::Slider progress_;
    /// Buttons in it share its width.
    skiff::Panel footer_;
    std::vector<std::string> hints_;
    skiff::Widget shownHint_;
    skiff::Rect arranged_;

    /// Negative until the first `build`.
    int shape_ = -1;
    bool stale_ = true;
    bool leaving_ = false;
};

/// How the kit's screens meet the window. A program adds its own id and title.
skiff::Config config();

/// Starts on one screen of a game, with nothing before it:
/// `TestGame game(kit::config(), kit::open<Play>(game(), 7), {.assets = GAME_ASSETS});`
template <class T, class... Arguments>
skiff::SceneFactory open(const GameInfo& game, Arguments... arguments) {
    return [&game, ... arguments = std::move(arguments)]() -> std::unique_ptr<skiff::Scene> {
        auto screen = std::make_unique<T>(arguments...);
        screen->adopt(game);
        return screen;
    };
}

} // namespace kit
