#pragma once

#include "core/limits.hpp"

#include <skiff/core/vec2.hpp>

#include <cstdint>
#include <string>

namespace skiff::detail {

/// One thing that the host tells the game. Recordings store events, so the numbers of the types
/// and the meanings of the fields are permanent. Positions are in points (CSS pixels) from the top-left
/// corner of the canvas. Fields that a type does not mention stay zero.
struct Event {
    enum Type : std::uint8_t {
        /// `code` is the Key. `id` is the unshifted character that the layout gives it, or 0. `a.x` is 1 for
        /// the system's auto-repeat.
        KeyDown = 1,
        /// `code` is the Key.
        KeyUp = 2,
        /// `text` was typed.
        Text = 3,
        /// For all pointer events `id` is 0 for the mouse and 1 to `maxTouches` for a finger or pen (the
        /// lowest number free when it landed), and `a` is the position. For Down and Up, `code` is the
        /// MouseButton.
        PointerDown = 4,
        PointerMove = 5,
        PointerUp = 6,
        /// The system took the pointer away, or the mouse left the canvas with no button held.
        PointerCancel = 7,
        /// `a` is the position, and `b` the distance in points, positive down and right. `code` is 1 for a
        /// touchpad pinch or Ctrl+wheel.
        Wheel = 8,
        /// Control `code` (a Pad) of gamepad `id` (0 to `maxPads` - 1) now has the value `a.x`, from 0 to 1,
        /// with no dead zone applied. The code `padPlugged` has 1 while it is plugged in. A pad that is
        /// unplugged sends zeros.
        PadValue = 9,
        /// `code` is 0 when the game lost the keyboard or was hidden, which releases everything held, and 1
        /// when it got it back.
        Focus = 10,
        /// `a` is the canvas size in points and `b` in device pixels.
        Resize = 11,
        /// The margins that notches and bars cover, in points: `a` is left and top, `b` right and bottom.
        SafeArea = 12,
        /// `text` lists the user's languages, best first, as BCP 47 tags joined by commas. `code` holds
        /// Preference bits.
        Preferences = 13,
        /// `text` is the page's query string without "?", and `data` its address without the query. Sent at
        /// the start, and after Back and Forward. A recording keeps neither, but only `code`, which the
        /// engine sets to 1 if there is an address.
        Location = 14,
        /// `text` came from the clipboard, by the paste shortcut or for Request::Paste.
        Paste = 15,
        /// A file named `text` with the bytes `data` was dropped, picked, or read for Request::WatchFile. If
        /// it could not be read or is too large, `code` is 1 and `data` says why.
        File = 16,
        /// Assistive technology did AccessAction `code` to the AccessNode `id`.
        Access = 17,
        /// The text being edited (see Host::editText) is now `text`, with the caret `code` bytes in.
        Edit = 18,
        /// Only in recordings of format 1: the run's fetch number `id` ended, with the error `text`.
        Loaded = 19,
        /// Another tab or process changed the stored item `text`.
        StorageChanged = 20,
        /// `code` is the StorageTrouble. If a write that Storage had accepted failed later, `text` says why.
        StorageFailed = 21,
        /// The answer to Request::Copy: `code` is 1 if the text is on the clipboard.
        Copied = 22,
        /// The browser's Back took one of the steps of Request::BackSteps.
        Back = 23,
        /// In a recording, this tick is not fair play; see System::rigged. From a host, no tick is from now
        /// on.
        Rigged = 24,
    };

    static constexpr Type lastType = Rigged;

    enum Preference : std::uint8_t {
        Dark = 1,
        ReducedMotion = 2,
        TouchScreen = 4,
        Fullscreen = 8,
        NoFullscreen = 16
    };

    Type type = Text;
    int id = 0;
    int code = 0;
    Vec2 a;
    Vec2 b;
    std::string text;
    std::string data;
    /// Set by the journal for typing that it has recorded only as a stand-in, by the number of that.
    int standIn = 0;
};

inline constexpr int maxTouches = 10;
inline constexpr int maxPads = 4;
inline constexpr int padPlugged = 24;

} // namespace skiff::detail
