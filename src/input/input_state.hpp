#pragma once

#include "core/report.hpp"
#include "core/transform.hpp"
#include "input/event.hpp"

#include <skiff/core/function.hpp>
#include <skiff/input/input.hpp>

#include <array>
#include <string>
#include <vector>

namespace skiff::detail {

inline constexpr int padControls = static_cast<int>(Pad::RightStickDown) + 1;
inline constexpr int mouseButtons = 3;

struct Action {
    std::string name;
    std::vector<Control> controls;
    /// What the game gave it, before any rebinding by the player.
    std::vector<Control> defaults{};
};

/// A stick's or trigger's travel beyond its dead zone, from 0 to 1.
float beyondDeadZone(float travel);

/// What one scene knows of the controls. Changes pile up until the scene has run a tick, so none is lost.
struct InputState {
    enum Flag : std::uint8_t { Held = 1, Pressed = 2, Released = 4, Repeated = 8 };

    /// An action that an on-screen control holds.
    struct Hold {
        float value = 0;
        std::uint8_t flags = 0;
    };

    InputState(std::vector<Action>& actions, Warnings& warnings);

    /// Takes an event of any type. `toScreen` converts from points.
    void apply(const Event& event, const Transform& toScreen);
    /// Makes the repeats that are due in this tick.
    void beginTick();
    void endTick();
    /// Takes over what is held in `other`, whose positions are in points, as if it had been so all along.
    void inherit(const InputState& other, const Transform& toScreen);

    /// Adds the presses, releases, text and wheel of an earlier tick to this one's.
    void addChanges(const InputState& earlier);
    void forgetChanges();
    void consume(Control control);

    /// The game is about to learn something of a control, or the typed text.
    void noteRead(Control control);
    void noteTypedRead();

    /// Whether a value holds what has these flags. A stick that trembles around one half must not press again
    /// and again.
    static bool holdsAt(std::uint8_t flags, float value) {
        return value >= ((flags & Held) != 0 ? 0.35F : 0.5F);
    }
    /// Presses or releases, and returns whether that was a change.
    static bool change(std::uint8_t& flags, bool down);
    static int codeOf(Control control) { return control.code_; }
    std::uint8_t& flagsOf(Control control);
    /// Those of a control on one gamepad alone.
    std::uint8_t& padFlags(int pad, int code) {
        return flags_[static_cast<std::size_t>(256 + (pad + 1) * padControls + code % padControls)];
    }
    float valueOf(Control control);

    /// Called with an event that has a stand-in, when the game first reads it. `inherit` passes it on.
    Function<void(const Event&)> onRead;
    std::vector<Action>* actions;
    Warnings* warnings;
    /// In step with `actions`, but perhaps shorter.
    std::vector<Hold> holds;
    /// With no dead zone.
    std::array<std::array<float, padControls>, maxPads> pads{};
    std::array<bool, maxPads> plugged{};
    std::vector<Press> presses;
    std::string typed;
    /// Whether the game has asked for that since the tick began.
    bool typedAsked = false;
    std::vector<Pointer> pointers;
    Vec2 pointer;
    /// That is the mouse's place, and neither a finger's nor unknown.
    bool mouseIsLatest = false;
    Vec2 wheel;
    Device device = Device::Mouse;

private:
    void set(Control control, bool down, char32_t character = 0);
    void applyPointer(const Event& event);
    void applyPad(const Event& event);
    void releaseAll();
    void noteRead(Event::Type type, int code);

    std::array<std::uint8_t, 256 + (maxPads + 1) * padControls + mouseButtons> flags_{};
    /// Held controls in the order they were pressed. The last one repeats.
    std::vector<Press> repeating_;
    int ticksToRepeat_ = 0;
    /// The events with a stand-in that still show in this state, and that the game has not read.
    std::vector<Event> unread_;
};

} // namespace skiff::detail
