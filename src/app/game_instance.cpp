#include "app/game_instance.hpp"

#include "scene/node_drawing.hpp"

#include <algorithm>

namespace skiff::detail {

AppContext::AppContext(platform::Host& host, Config config, SceneFactory firstScene)
    : host(host), config(std::move(config)), firstScene(std::move(firstScene)) {}

GameInstance::GameInstance(AppContext& context, const RecordingHeader& header, Journal& journal)
    : journal(journal), services(context.host, journal, context.fetcher, context.device, header),
      director(services, {context.config.scale, context.config.size}, context.firstScene), context_(context) {
    current_.reserve(32);
}

bool GameInstance::tick(std::vector<Event>& events) {
    if (journal.replaying()) {
        events.clear();
        journal.readEvents(current_);
    } else {
        // A replay that was waiting for a file when live play took over has left events behind.
        current_.clear();
        std::swap(current_, events);
        services.divertSecrets(current_);
    }
    services.enter(FramePhase::Scenes);
    if (!services.assetStore.prepare(current_)) return false;
    journal.beginTick();
    services.enter(FramePhase::Input);
    director.tick(current_);
    context_.forEachTool([this](DevTool& tool) { tool.ticked(current_); });
    current_.clear();
    services.enter(FramePhase::Graphics);
    if (const auto& resources = services.device.resources) resources->flush();

    services.enter(FramePhase::Recording);
    const StateHash state = director.hash(journal.partsDue());
    state.addTo(history_, StateHash::simulation & StateHash::dueAt(journal.tick() + 1));
    journal.endTick(state);
    return true;
}

Transform GameInstance::fitTo(Vec2 size) const {
    const Vec2 own = services.display.pixels;
    const float fit = std::min(size.x / own.x, size.y / own.y);
    return {{fit, 0}, {0, fit}, (size - own * fit) / 2};
}

void GameInstance::draw(RenderContext& canvas, Vec2 size, float progress) const {
    const Brush brush{&canvas, fitTo(size), {}, Blend::Normal, progress};
    canvas.batcher.setClip(toWholePixels(brush.transform(Rect::at({}, services.display.pixels))));
    director.draw(brush);
    canvas.batcher.setClip(Rect::at({}, size));
}

std::uint64_t GameInstance::simulationHash() const {
    Hasher hasher = history_;
    director.hash(StateHash::simulation).addTo(hasher, StateHash::simulation);
    return hasher.value();
}

} // namespace skiff::detail
