#pragma once

#include "assets/asset_store.hpp"
#include "audio/sound_bank.hpp"
#include "input/input_state.hpp"
#include "input/tap_guard.hpp"
#include "render/text_cache.hpp"
#include "replay/secret_typing.hpp"
#include "replay/system_state.hpp"
#include "scene/viewport.hpp"
#include "stage/phase_clock.hpp"

#include <skiff/assets/assets.hpp>
#include <skiff/assets/loader.hpp>
#include <skiff/audio/audio.hpp>
#include <skiff/core/random.hpp>

namespace skiff {
class Saves;
} // namespace skiff

namespace skiff::detail {

/// A run's saves, and the storage under them.
class SaveService {
public:
    virtual ~SaveService() = default;
    virtual Saves& saves() = 0;
    /// Takes an event of any type.
    virtual void handle(const Event& event) = 0;
    /// As `RecordedStorage::staleItems`.
    virtual std::vector<std::string> staleItems() = 0;
};

/// What all the scenes of one run share.
struct Services {
    struct Shared {
        const void* key;
        std::unique_ptr<void, void (*)(void*)> object;
    };

    Services(platform::Host& host, Journal& journal, Fetcher& fetcher, RenderDevice& device,
             const RecordingHeader& run);

    /// Before a live tick: takes out of its events whatever is being typed into a secret field.
    void divertSecrets(std::vector<Event>& events);
    /// Takes an event of any type, and records it if the game will hear of it.
    void apply(Event& event);
    Saves& saves();
    std::vector<std::string> staleSaves() const {
        return saveService ? saveService->staleItems() : std::vector<std::string>();
    }
    /// As Host::editText.
    void editText(std::string_view text, const Rect& area, platform::TextEntryKind kind);
    void request(platform::Request request, std::string_view text = {}, std::string_view data = {}) {
        systemState.request(request, text, data);
    }

    /// Says what the time goes on from now.
    void enter(FramePhase phase) const {
        if (hasDevTools && phaseClock != nullptr) phaseClock->enter(phase);
    }

    const RecordingHeader run;
    platform::Host& host;
    Journal& journal;
    RenderDevice& device;
    Warnings warnings;
    Display display;
    Random random;
    Random effectsRandom;

    std::vector<Action> actions;
    /// What is held, in points, for a scene that starts or resumes to take over.
    InputState controls{actions, warnings};
    TapGuard tapGuard;

    SystemState systemState{host, journal};
    System system{systemState};
    /// Made by the first call of `saves`, so that a game with no saves links none of it.
    std::unique_ptr<SaveService> saveService;
    SoundBank sounds;
    AssetStore assetStore;
    Assets assets{assetStore};
    Loader loader{assetStore};

    /// Access and Edit events, for widgets.
    Signal<const Event&> hostEvents;
    /// Edit events for a secret field. They are not recorded, so they may change only what is drawn.
    Signal<const Event&> secretEdited;
    /// Emitted in every tick once the scenes have had their steps, also while they are paused.
    Signal<> afterScenes;
    /// Widgets set this in each tick in which a key may lead to a request that browsers allow only in a
    /// gesture.
    bool promptKeys = false;
    /// In the order they were made.
    std::vector<Shared> shared;
    /// Set while the inspector times frames.
    PhaseClock* phaseClock = nullptr;

private:
    bool hears(const Event& event) const;

    /// What the host said of its storage before there were saves to hear it.
    std::vector<Event> storageNews_;
    /// What the host is editing, if anything.
    std::optional<platform::TextEntryKind> editing_;
    SecretTyping secretTyping_;
    /// Set by `editText`, so that a game with no text field links none of it.
    void (*divert_)(Services&, std::vector<Event>&) = nullptr;
};

} // namespace skiff::detail
