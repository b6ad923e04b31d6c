#include "platformer/scenes/level_view.hpp"

#include <skiff/nodes/tile_map_view.hpp>

#include <algorithm>
#include <utility>

namespace platformer {

using namespace skiff;

Footprint footprintOf(const Simulation& game) {
    return {game.feet(), game.pose(), static_cast<std::int8_t>(game.hero().facing())};
}

LevelView::LevelView(kit::Screen& screen, const TileMap& map, const Simulation& game)
    : screen_(screen), bounds_(game.level().bounds), root_(screen.add.group()),
      scenery_(screen.assets(), game.level().biome), behind_(addTiles(map)),
      things_(screen, game.level(), behind_, root_), ghost_(screen, root_), hero_(screen, root_),
      effects_(screen, root_), camera_(game) {
    screen.add.to(root_).drawing({}, [this](const Painter& painter) { paintScenery(painter); }).setDepth(-1);
    // The ground darkens with depth, and a pit looks bottomless.
    screen.add.to(root_).drawing({}, [](const Painter& painter) {
        const Rect view = painter.view().grown(12);
        painter.rectangle({view.x, view.y + view.height * 0.66F, view.width, view.height * 0.34F},
                          {.fill = kit::night.withAlpha(0), .fillBottom = kit::night.withAlpha(0.42F)});
    });
    ghost_.sprite().setTint(rgb(0xbfe4ff).withAlpha(0.45F));
    ghost_.sprite().setDepth(2);
    hero_.sprite().setDepth(2);
    hero_.sprite().setTag("hero");
    ghost_.sprite().setTag("ghost");
    if (game.level().biome == Biome::Cavern)
        lamps_.emplace(screen, map, root_, behind_).light(hero_.sprite(), game.level(), things_);
}

// Returns a group just behind the frontmost layer of tiles.
Group LevelView::addTiles(TileMap map) {
    // A map in a copy of the game's own folder of levels gets the sharp pictures, not their previews.
    for (const Biome biome : {Biome::Meadow, Biome::Cavern, Biome::Peaks}) {
        const std::string preview = concat("/levels/", nameOf(biome), ".png");
        for (TileKind& kind : map.kinds) {
            if (kind.image.ends_with(preview)) kind.image = Ground::sheetKey(biome);
        }
    }
    std::string front;
    for (MapLayer& layer : map.layers) {
        std::erase_if(layer.objects, [](const MapObject& object) { return !object.type.empty(); });
        if (layer.kind == MapLayer::Kind::Tiles) front = layer.name;
    }
    const TileMapView tiles(screen_, std::move(map));
    root_.add(tiles);
    const Group behind = screen_.add.to(tiles).group();
    if (!front.empty()) tiles.layer(front).setDepth(1);
    return behind;
}

void LevelView::paintScenery(const Painter& painter) const {
    const Rect view = painter.view();
    const bool calm = screen_.reducedMotion();
    // A tall view stops at the map's bottom, which lies about this far under the ground.
    constexpr float groundDepth = 176;
    const float shown = std::min(view.height, bounds_.bottom() - view.y);
    const Vec2 travel{view.x, std::max(bounds_.bottom() - view.bottom(), 0.0F)};
    scenery_.paint(painter, view.grown(12),
                   {.travel = calm ? Vec2{} : travel,
                    .horizon = std::max(0.64F * shown, shown - groundDepth) / view.height,
                    .scale = std::clamp(view.height / 440, 0.9F, 1.5F),
                    .seconds = calm ? 0 : (static_cast<float>(clock_) + painter.progress()) * tickSeconds});
}

void LevelView::play(const Event& event) {
    effects_.play(event, hero_);
    if (event.kind == Event::Goal) goal_ = event.position + Vec2{0, 32};
}

void LevelView::show(const Simulation& game, const std::optional<Footprint>& rival, int ticks) {
    clock_ += ticks;
    things_.show(game, clock_);
    if (lamps_ && !screen_.reducedMotion()) lamps_->flicker(clock_);
    if (game.finished()) {
        // One who comes late to a race has not seen the goal reached.
        hero_.cheer(goal_ == Vec2{} ? game.feet() : goal_, cheering_++);
    } else {
        hero_.show(footprintOf(game), clock_);
    }
    ghost_.sprite().setVisible(rival.has_value());
    if (rival) ghost_.show(*rival, clock_);
    camera_.follow(game, screen_.camera(), screen_.reducedMotion());
}

} // namespace platformer
