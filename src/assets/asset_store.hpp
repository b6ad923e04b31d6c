#pragma once

#include "assets/fetcher.hpp"
#include "core/report.hpp"
#include "render/device.hpp"
#include "render/frame_data.hpp"

#include <skiff/core/function.hpp>
#include <skiff/core/owner.hpp>

#include <memory>
#include <span>
#include <vector>

namespace skiff::detail {

/// The paths that the build made at 2x and 4x too, one a line; where there is only one of the two, that one's
/// path. `skiff_add_game` defines the real list.
extern const char* scaledAssets; // NOLINT(cppcoreguidelines-avoid-non-const-global-variables)

class AssetStore;
class Journal;
class SoundBank;
class TextCache;

/// Each kind has its own keys. Recordings name a load by both, so the values are permanent.
enum class AssetKind : std::uint8_t { Sheet, BitmapFont, Font, Sound, Text, Json, TileMap, Shader };

/// What a key stands for once it has loaded. Each kind derives its own.
struct Asset {
    virtual ~Asset() = default;
};

/// An image that has become a texture.
struct LoadedImage {
    platform::TextureId texture = 0;
    /// In pixels.
    Vec2 size;
    /// Pixels to a unit: 2 for a "@2x" file.
    float scale = 1;

    /// The frame that shows `area`, which is in units.
    FrameData frame(const Rect& area) const;
    FrameData whole() const { return frame(Rect::at({}, size / scale)); }
};

/// The loading of one key: a chain of fetches, each of which may start more. It has succeeded when none is
/// left and nothing has called `fail`. Handlers run between ticks, at times that differ in a replay, so they
/// must change nothing that a game can see. They do not run after a failure.
class Load {
public:
    /// Starts the first fetches; it is run again for a retry.
    using Job = Function<void(Load&)>;
    using Handler = Function<void(const Fetcher::Entry&)>;
    enum class State : std::uint8_t { Idle, Busy, Done, Failed };

    Load(AssetStore& store, AssetKind kind, std::string_view key) : store(store), kind(kind), key(key) {}

    /// If the file cannot be had, `fallback` is fetched instead where one is given; otherwise the load fails.
    void fetch(platform::LoadRequest request, Handler then, std::string fallback = {});
    void fetchBytes(std::string_view path, Function<void(std::string_view)> then);
    /// Fetches the resolution of `path` that suits the screen.
    void fetchImage(std::string_view path, Function<void(const LoadedImage&)> then,
                    std::string fallback = {});
    /// Calls `then` last of all, in the tick in which this load ends. That is once all of `others` have
    /// loaded, which may be at once; it fails if one of them does.
    void await(std::vector<Load*> others, Function<void()> then);
    void fail(Error error);

    /// Starts the asset that this load builds.
    template <class T>
    T& make() {
        asset = std::make_unique<T>();
        return static_cast<T&>(*asset);
    }

    /// What one source of a key has brought in, and who wants it.
    struct Holding {
        std::vector<const Fetcher::Entry*> files;
        /// The loads that it awaited.
        std::vector<Load*> parts;
        /// It stays while it is permanent, a holder is alive, or it is part of one that stays.
        bool permanent = false;
        std::vector<Owner> holders;
        /// Set while its files are unloaded and its asset is kept, since a game may still hold frames of
        /// that.
        Job refetch;
    };

    Holding holding;
    AssetStore& store;
    const AssetKind kind;
    const std::string key;
    State state = State::Idle;
    std::unique_ptr<Asset> asset;
    Error error;

private:
    friend class AssetStore;
    friend class Unloader;
    /// An awaited load that has not succeeded; null if there is none.
    Load* obstacle() const;

    /// Puts what the key stands for aside, and takes back what it once loaded from `source`, if anything.
    void changeSource(std::string_view source);

    struct Former {
        std::string source;
        std::unique_ptr<Asset> asset;
        Holding holding;
    };

    std::string source_;
    /// A game may still hold frames of these.
    std::vector<Former> formers_;
    Job job_;
    std::vector<Load*> awaited_;
    Function<void()> finish_;
    int fetching_ = 0;
    /// Counts up on each start and failure, which disowns the fetches still under way.
    int attempt_ = 0;
    int starts_ = 0;
    /// True while only another load has asked for it, as a map does for its pictures.
    bool indirect_ = false;
};

/// The state behind Loader and Assets. The journal says in which tick each key has loaded or failed, so a
/// replay is free to fetch other files for it, or more of them.
class AssetStore {
public:
    AssetStore(Fetcher& fetcher, Journal& journal, Warnings& warnings, RenderDevice& device,
               SoundBank& sounds)
        : warnings(warnings), device(device), text(device.text), sounds(sounds), fetcher_(fetcher),
          journal_(journal) {}

    /// Starts loading a key, unless it has loaded or is on its way from the same `source`. That is its path,
    /// with any options on a second line. A source that is empty, or the key itself, accepts whatever the key
    /// has.
    Load& load(AssetKind kind, std::string_view key, std::string_view source, Load::Job job);
    /// Calls `start` in the first tick in which nothing is on its way.
    void loadLast(Function<void()> start);
    void retry();
    /// Drops the failures, so that they are no later scene's concern until it asks for the same keys.
    void forgetFailures();
    /// From now on, frees what nobody holds any more. Until a game asks for that, it links none of it.
    void startUnloading();
    void unload(std::string_view key);

    /// Null, with a warning that names the nearest key, if there is no such asset.
    Asset* find(AssetKind kind, std::string_view key, std::string_view what) const;
    bool has(std::string_view key) const;

    /// A frame's opacity, from 0 to 255, at a point in its own units. It is the same in a replay on any host.
    int alphaAt(const FrameData& frame, Vec2 point);

    /// The variant of `path` to fetch, such as "cells@2x.json".
    std::string resolutionOf(std::string_view path) const;
    /// Pixels to a unit in a file, by its name.
    static float scaleOf(std::string_view path);

    /// Before a tick with these events: takes the files that the host has fetched. Returns false if a replay
    /// must wait for more.
    bool prepare(const std::vector<Event>& events);
    /// Takes an event of any type.
    void apply(const Event& event);
    /// After a tick's events: ends the loads that end in it.
    void update();

    /// The loads asked for since the store was last idle.
    const std::vector<const Load*>& batch() const { return batch_; }
    std::span<const Error> errors() const { return errors_; }

    Warnings& warnings;
    RenderDevice& device;
    TextCache& text;
    SoundBank& sounds;
    /// Device pixels to a unit, in the scene that is in front.
    float density = 1;
    float zoom = 1;
    /// Counts the fonts that have arrived, since each may change the size of text.
    int fontsLoaded = 0;
    /// Something may have lost its last holder.
    bool holdersChanged = false;
    /// While set, collects the loads that are asked for and have not finished.
    std::vector<const Load*>* needs = nullptr;

private:
    friend class Load;
    friend class Unloader;
    struct Waiting {
        int id;
        Load* load;
        int attempt;
        const Fetcher::Entry* entry;
        Load::Handler then;
        std::string fallback;
        /// Why the file that this one stands in for could not be had.
        std::string failure{};
    };

    /// One more than the key's place in `loads_`, or 0.
    std::uint32_t& numberOf(AssetKind kind, std::string_view key) const;
    bool busy() const;
    void start(Load& load);
    void handle(Waiting waiting, std::string_view recordedFailure);
    void poll(Load& load);
    void end(Load& load);

    Fetcher& fetcher_;
    Journal& journal_;
    void (*sweep_)(AssetStore&) = nullptr;
    Function<void()> last_;
    bool handling_ = false;
    std::vector<std::unique_ptr<Load>> loads_;
    mutable KeyTable numbers_;
    std::vector<const Load*> batch_;
    std::vector<Waiting> waiting_;
    std::vector<Error> errors_;
    int lastId_ = 0;
};

/// The share of some loads that has succeeded; 1 if there are none.
float shareDone(const std::vector<const Load*>& loads);

} // namespace skiff::detail
