#pragma once

#include "app/dev_tool.hpp"
#include "app/director.hpp"

#include <skiff/app/config.hpp>

namespace skiff::detail {

/// What outlasts a run: starting a replay keeps the host, and all that it has loaded and drawn.
struct AppContext {
    AppContext(platform::Host& host, Config config, SceneFactory firstScene);

    platform::Host& host;
    const Config config;
    const SceneFactory firstScene;
    Fetcher fetcher{host};
    TextCache text{host};
    RenderDevice device{host.graphics(), text, config.pixelArt, config.background};
    /// The first of a list.
    std::unique_ptr<DevTool> tools;

    template <class Call>
    void forEachTool(const Call& call) const {
        for (DevTool* tool = hasDevTools ? tools.get() : nullptr; tool != nullptr; tool = tool->next.get())
            call(*tool);
    }
};

/// One run of a game, live or replayed. Its course depends on its journal alone.
class GameInstance {
public:
    GameInstance(AppContext& context, const RecordingHeader& header, Journal& journal);

    /// Runs a tick with `events`, or in a replay with the recorded ones, and empties `events`. Returns false,
    /// having done nothing, if a replay must wait for a file.
    bool tick(std::vector<Event>& events);
    /// From the pixels of the run's own display to a canvas of this size, in which that is made to fit.
    Transform fitTo(Vec2 size) const;
    /// Draws on a canvas of `size` pixels.
    void draw(RenderContext& canvas, Vec2 size, float progress) const;

    /// Of the simulation in every tick so far.
    std::uint64_t simulationHash() const;

    Journal& journal;
    Services services;
    Director director;

private:
    const AppContext& context_;
    /// The events of the tick that is running, or that a replay is waiting to run.
    std::vector<Event> current_;
    Hasher history_;
};

} // namespace skiff::detail
