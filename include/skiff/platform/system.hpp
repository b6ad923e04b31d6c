#pragma once

#include <skiff/core/result.hpp>
#include <skiff/core/signal.hpp>
#include <skiff/core/time.hpp>
#include <skiff/platform/secret.hpp>

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace skiff {

namespace detail {
struct SystemState;
} // namespace detail

/// A day of the calendar. Months and days count from 1.
struct Date {
    int year = 1970;
    int month = 1;
    int day = 1;

    friend constexpr bool operator==(Date, Date) = default;
};

/// A file that the player opened.
struct File {
    std::string name;
    std::string bytes;
};

/// One `name=value` of the page's address, or of the command line.
struct Parameter {
    std::string name;
    std::string value;
};

/// The pieces of the sentence that tells a player what a recording holds, for translating it. It is
/// `opening`, `input`, each phrase that applies after a `separator`, and `closing`.
struct RecordingWords {
    std::string opening = "This recording holds: ";
    std::string input = "your keys, clicks and taps in the game; your screen's size and language";
    std::string saves = "your saved progress";
    std::string typed = "text that you typed";
    std::string pasted = "text that you pasted";
    std::string files = "files that you opened";
    std::string address = "the link or options that opened the game";
    std::string clock = "the date and time";
    std::string separator = "; ";
    std::string closing = ".";
    /// Follows the sentence if the run has outgrown 256 MiB.
    std::string incomplete = "The run has grown too large to record, so its latest part is missing.";
    std::string network = "what servers and other players sent";
};

/// The browser or desktop around the game. What the game reads from it is recorded, so runs that use it
/// replay.
///
/// Browsers allow `copy`, `paste`, `pickFile`, `saveFile` and `setFullscreen` only in answer to a tap or key:
/// call them in that tick.
class System {
public:
    /// \cond
    explicit System(detail::SystemState& state) : state_(&state) {}
    /// \endcond

    /// The player's languages, best first, as tags such as "pl" or "fa-IR".
    std::vector<std::string_view> languages() const;
    bool prefersDark() const;
    bool prefersReducedMotion() const;
    /// Whether to keep motion down: what `setReducedMotion` chose, or else the preference. While it is true,
    /// widgets change at once and the camera does not shake.
    bool reducedMotion() const;
    /// For a setting in your game. `std::nullopt` goes back to the preference.
    void setReducedMotion(std::optional<bool> on);
    bool hasTouchScreen() const;
    bool inBrowser() const;
    /// False on an iPhone, and in a frame that is denied it: leave the option out there.
    bool canFullscreen() const;
    bool fullscreen() const;
    void setFullscreen(bool on);

    /// Today in the player's time zone.
    Date today() const;
    /// Seconds since the start of 1970, in UTC.
    std::int64_t unixTime() const;

    /// The value of `?name=value` on the web, or of one of `Config::parameters` natively; empty if absent.
    std::string parameter(std::string_view name) const;
    /// Replaces all parameters, and shows them in the address bar. Going from none to some adds a step for
    /// the browser's Back button.
    void setParameters(const std::vector<Parameter>& parameters);
    /// Has the browser's Back button emit `wentBack` this many times before it navigates: once for each open
    /// dialog, say. Each emit uses one up. Raise the count in answer to a tap or key, or browsers skip it.
    void setBackSteps(int count);
    /// The address that opens this game with these parameters. Natively it is the query alone, from "?" on.
    std::string link(const std::vector<Parameter>& parameters) const;
    /// The value of one parameter in a link, such as one that the player pasted; empty if absent.
    static std::string parameterIn(std::string_view link, std::string_view name);

    /// \name Secrets, which never enter a recording
    /// @{
    /// As `parameter`, for one such as an access token.
    Secret secretParameter(std::string_view name) const;
    /// Keeps a secret for later runs, unencrypted, beside the saves but not in their export. An empty one
    /// removes it. `name` follows the rules for a save's.
    Result<> storeSecret(std::string_view name, const Secret& secret);
    /// Empty if none was stored.
    Secret storedSecret(std::string_view name) const;
    /// Whether a secret's text passes `test`. Only the verdict is recorded, and a replay does not run `test`.
    bool checkSecret(const Secret& secret, const Function<bool(std::string_view)>& test) const;
    /// @}

    /// Puts text on the clipboard. `copied` tells whether that worked.
    void copy(std::string_view text);
    /// Asks for the clipboard's text, which arrives through `pasted`. A browser that will not give it shows a
    /// box to paste into, under `prompt`.
    void paste(std::string_view prompt = "Paste here:");
    /// Lets the player choose a file with one of `endings` (".sok,.txt"). It arrives through `fileOpened`.
    void pickFile(std::string_view endings);
    /// Offers the player a file to keep.
    void saveFile(std::string_view name, std::string_view bytes);
    /// Natively, sends the file at `path` through `fileOpened`, now and, in a window, each time it is saved.
    void watchFile(std::string_view path);
    /// Offers the player a recording of the run so far and shows what it holds, as F8 does.
    void saveRecording();
    /// A sentence that says what the recording holds so far, to show beside a button that saves it.
    std::string describeRecording() const;
    /// Puts that sentence in the player's language.
    void setRecordingWords(RecordingWords words);

    /// True in a tick that the debug overlay has slowed, stepped or held up, in the first after a replay has
    /// handed over, and always if a player chose the seed or `?manual`. A round in which it was ever true
    /// should set no record.
    bool rigged() const;

    /// Has a screen reader say `text`.
    void announce(std::string_view text);
    /// Buzzes the device, where it can.
    void vibrate(Duration time);
    /// Closes the window at the end of this tick. A browser page stays open.
    void quit();

    /// The languages, theme, motion setting or full screen changed.
    Signal<> preferencesChanged;
    /// Back or Forward changed the parameters.
    Signal<> navigated;
    /// Back took one of the steps of `setBackSteps`.
    Signal<> wentBack;
    /// Whether `copy` has put its text on the clipboard. Browsers may refuse.
    Signal<bool> copied;
    /// The game lost the keyboard or was hidden: a good time to pause.
    Signal<> focusLost;
    /// Text from the paste shortcut or from `paste`.
    Signal<const std::string&> pasted;
    /// A file that was picked, dropped or watched, or why it could not be read. The limit is 32 MiB.
    Signal<const Result<File>&> fileOpened;

private:
    detail::SystemState* state_;
};

} // namespace skiff
