#pragma once

#include "formats/pixel_use.hpp"
#include "input/event.hpp"
#include "platform/access.hpp"
#include "platform/graphics.hpp"
#include "platform/speaker.hpp"
#include "platform/storage.hpp"

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>

namespace skiff::platform {

/// What a host needs to know before it opens.
struct HostOptions {
    /// Names the game's saves and caches.
    std::string id;
    std::string title;
    /// The first size of a window, in points.
    Vec2i size;
    Color background;
    /// On the web, a CSS selector for the element to fill; empty for the whole page.
    std::string mount;
    /// Natively, these replace the usual folders when they are not empty.
    std::string dataFolder;
    std::string assetFolder;
    /// In a window: where a crash writes the recording, if not in the data folder.
    std::string crashFile;
};

/// A file to fetch and decode.
struct LoadRequest {
    enum Kind : std::uint8_t { Bytes, Image, Sound, Font };

    int id = 0;
    Kind kind = Bytes;
    /// Relative to the game's assets, or else a URL (on the web) or an absolute path (natively).
    std::string path;
    /// An image becomes this texture, with mipmaps if it is `smooth` and nearest-texel sampling if not.
    TextureId texture = 0;
    bool smooth = true;
    /// A font is known by this family and weight from then on.
    std::string family;
    bool bold = false;
    /// An image's pixels of this colour, as 0xRRGGBB, become transparent; -1 for none.
    int clearColor = -1;
    /// The bytes are a Tiled map. A host that can list folders looks for its project.
    bool tiledMap = false;
    /// For a font's page. A native host prepares its pixels; for the web, the asset step has.
    detail::PixelUse use;
};

struct LoadResult {
    int id = 0;
    /// The cause alone, without the path; empty on success.
    std::string error;
    /// For LoadRequest::Bytes.
    std::string bytes;
    /// For an image, in pixels. For a sound, its frames and their number in a second.
    Vec2i size;
    /// For a Tiled map, the classes of its project as JSON text; empty if none were found.
    std::string tiledClasses;
};

/// One line of text in any script. Characters that the family lacks come from the system's fonts.
struct TextLine {
    std::string_view text;
    /// A loaded family, or else one of the system's; empty for its sans-serif.
    std::string_view family;
    /// The em size in pixels.
    float size = 16;
    bool bold = false;
    /// The direction of the paragraph, which orders runs of mixed direction.
    bool rightToLeft = false;
    /// Thickens the glyphs by this many pixels on every side.
    float outline = 0;
    /// Opaque. Emoji keep their own colours.
    Color color;
};

/// Things that the game asks for and whose answers, if any, come back as events.
enum class Request : std::uint8_t {
    /// Puts `text` on the clipboard. A Copied event follows.
    Copy,
    /// `text` asks the user to paste into a box, where the clipboard may not be read.
    Paste,
    /// Lets the user choose a file; `text` lists endings such as ".sok,.txt".
    PickFile,
    /// Offers the user `data` as a file named `text`.
    SaveFile,
    /// Natively, sends the file at the path `text` as a File event, now and whenever it is saved.
    WatchFile,
    /// `text` is "1" to enter full screen and "0" to leave it.
    Fullscreen,
    /// Shows the query string `text` in the address bar. Going from no query to one adds a step for Back, and
    /// going to none takes that step back. No Location event follows.
    Location,
    /// Has a screen reader say `text`.
    Announce,
    /// `text` is the BCP 47 tag of the game's language, and `data` is "rtl" or "ltr".
    Language,
    /// `text` is a CSS cursor name: "default", "pointer", "text", "grab", "grabbing" or "none".
    Cursor,
    /// Buzzes the device for `text` milliseconds, where it can.
    Vibrate,
    /// Keeps `text` steps in the browser's history, each of which sends a Back event instead of leaving.
    BackSteps,
    /// `text` has a gamepad, milliseconds, and the percentages of its heavy and light motors, with commas.
    Rumble,
};

/// What a line of text entry is for.
struct TextEntryKind {
    /// Opens a phone's number pad.
    bool numeric = false;
    /// The keyboard must not learn it, nor the clipboard get it.
    bool secret = false;
};

class Network;

/// What src/net needs of a native host. It is kept here so that the hosts link no network library.
struct NetworkAccess {
    /// False for a host that must reach nothing.
    bool real = false;
    /// Takes the network's place in a test.
    std::shared_ptr<Network> standIn;
    /// While it is above 0, others wait for this game, and it ticks even when it is hidden.
    int keepingRunning = 0;
};

/// The engine, as a host sees it.
class Client {
public:
    /// Queues an event for the next tick.
    virtual void post(detail::Event event) = 0;
    /// Reports the end of a load. It may be called from inside Host::load.
    virtual void loaded(LoadResult result) = 0;
    /// Runs the ticks that are due at `seconds` on the host's steady clock, and draws if the picture changed.
    /// Returns whether it drew. A host stops calling this while the game is hidden.
    virtual bool frame(double seconds) = 0;
    /// Whether `frame` has left work for the time between frames. The next frame does it, unless the host
    /// calls `doChores` first.
    virtual bool hasChores() const = 0;
    virtual void doChores() = 0;
    /// Runs exactly one tick and draws, whatever the time. It leaves no chores.
    virtual void step() = 0;
    /// Runs the next tick now if the queued events may lead to a Request that browsers allow only inside the
    /// handler of a user's gesture. Call it last in such handlers.
    virtual void tickInGesture() = 0;
    /// Has the next frame drawn anew. With `texturesLost`, what Host::paintText drew is gone too; the host
    /// restores images by itself.
    virtual void invalidate(bool texturesLost) = 0;
    /// The run so far as a recording. Safe to call after a crash in the middle of a tick.
    virtual std::string recording() const = 0;
    /// A sentence for the player on what that holds. It is as safe to call.
    virtual std::string describeRecording() const = 0;
    /// Whether the game asked for typed text in its latest tick.
    virtual bool readsText() const { return false; }
    /// True once the game has asked to quit.
    virtual bool finished() const = 0;
#ifndef __EMSCRIPTEN__
    /// Called now and then in place of `frame`, while a window is hidden.
    virtual void idle() {}
    /// Called in a crash, before the program dies.
    virtual void crashing() {}
#endif

protected:
    // Not virtual, so that a page, which never ends its client, links no code for that.
    ~Client() = default;
};

/// A browser page, a window, or neither. The only code that knows which.
class Host {
public:
    virtual ~Host() = default;

    /// Sends events and load results to `client` from now on, starting with the present Resize, SafeArea,
    /// Preferences and (on the web) Location. It is called again when a replay replaces the client.
    virtual void attach(Client& client) = 0;
    /// Calls Client::frame for each frame of the display. Natively it returns when the game has finished or
    /// the window was closed; on the web it returns at once and the page carries on.
    virtual void run() = 0;

    virtual Graphics& graphics() = 0;

    virtual void load(const LoadRequest& request) = 0;

    /// The advance width in pixels, without the outline.
    virtual float measureText(const TextLine& line) = 0;
    /// Draws the line into `area` (whole pixels, transparent until now) of a texture from
    /// Graphics::createTexture. `origin` is the left end of the baseline, from the area's top-left corner.
    virtual void paintText(const TextLine& line, TextureId texture, const Rect& area, Vec2 origin) = 0;

    virtual void request(Request request, std::string_view text, std::string_view data) = 0;

    // `editText` starts or moves text entry over `area` (in points), which opens a phone's keyboard. Until it
    // ends, the host owns the text and caret and reports them in Edit events. An empty area ends it.
    //
    // `mirror` replaces the accessible mirror of the screen. `hasFont` says whether a family is loaded or
    // installed, and `hasLetter` whether it or any other can draw a character. `alphaAt` gives
    // an image file's opacity, from 0 to 255, at shares of its width and height below 1; until the host has
    // read the file, which the first call starts, that is 255. A web build has one host, and
    // there these are plain functions, which the linker drops from a game that calls none.
#ifdef __EMSCRIPTEN__
    Speaker& speaker();
    Storage& storage();
    void editText(std::string_view text, const Rect& area, TextEntryKind kind);
    void mirror(std::span<const AccessNode> nodes);
    bool hasFont(std::string_view family);
    bool hasLetter(std::string_view family, char32_t letter);
    int alphaAt(std::string_view path, Vec2 place);
#else
    virtual Speaker& speaker() = 0;
    virtual Storage& storage() = 0;
    virtual void editText(std::string_view text, const Rect& area, TextEntryKind kind) = 0;
    virtual void mirror(std::span<const AccessNode> nodes) = 0;
    virtual bool hasFont(std::string_view family) = 0;
    virtual bool hasLetter(std::string_view family, char32_t letter) = 0;
    virtual int alphaAt(std::string_view path, Vec2 place) = 0;

    NetworkAccess network;
#endif

    /// Seconds since the start of 1970 in UTC, and the local time zone's offset from it in seconds.
    virtual double unixTime() = 0;
    virtual int utcOffset() = 0;
    /// Seconds on a steady clock, for measuring frames. It never reaches a game.
    virtual double steadyTime() = 0;
};

} // namespace skiff::platform
