#include "app/game_instance.hpp"

#include "scene/node_drawing.hpp"

#include <algorithm>

namespace skiff::detail {

AppContext::AppContext(platform::Host& host, Config config, SceneFactory firstScene)
    : host(host), config(std::move(config)), firstScene(std::move(firstScene)) {}

GameInstance::GameInstance(AppContext& context, const RecordingHeader& header, Journal& journal)
    : journal(journal), services(context.host, journal, context.fetcher, context.device, header),
      director(services, {context.config.scale, context.config.size}, context.firstScene) {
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
    if (!services.assetStore.prepare(current_)) return false;
    journal.beginTick();
    director.tick(current_);
    current_.clear();
    if (const auto& resources = services.device.resources) resources->flush();

    const StateHash state = director.hash(journal.partsDue());
    state.addTo(history_, StateHash::simulation & StateHash::dueAt(journal.tick() + 1));
    journal.endTick(state);
    return true;
}

void GameInstance::draw(RenderContext& canvas, Vec2 size, float progress) const {
    const Vec2 own = services.display.pixels;
    const float fit = std::min(size.x / own.x, size.y / own.y);
    const Brush brush{&canvas, {{fit, 0}, {0, fit}, (size - own * fit) / 2}, {}, Blend::Normal, progress};
    canvas.batcher.setClip(toWholePixels(brush.transform(Rect::at({}, own))));
    director.draw(brush);
    canvas.batcher.setClip(Rect::at({}, size));
}

std::uint64_t GameInstance::simulationHash() const {
    Hasher hasher = history_;
    director.hash(StateHash::simulation).addTo(hasher, StateHash::simulation);
    return hasher.value();
}

} // namespace skiff::detail
