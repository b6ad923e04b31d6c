// Nodes that are made from a map's objects.

#include "scene/transforms.hpp"
#include "stage/map_drawing.hpp"
#include "stage/stage_state.hpp"

#include <skiff/core/strings.hpp>
#include <skiff/nodes/tile_map_view.hpp>

namespace skiff {
namespace {

using detail::NodeRef;
using detail::NodeStore;

/// What a scene's nodes were spawned from, by their slots.
struct SpawnedNodes final : Extension {
    struct Source {
        Node node;
        const detail::MapDrawing* drawing = nullptr;
        const MapObject* object = nullptr;
    };

    explicit SpawnedNodes(Stage& /*stage*/) {}

    static std::vector<Source>& of(const detail::MapDrawing& drawing) {
        return detail::StageState::of(drawing.stage).stage->use<SpawnedNodes>().sources;
    }

    std::vector<Source> sources;
};

/// Converts a point of one group to another, without the rounding of a trip through the camera.
Vec2 placeIn(Node to, Node from, Vec2 point) {
    const auto toLayer = [](Node group) {
        detail::Transform all;
        for (; group.parent().parent().alive(); group = group.parent())
            all = detail::toParent(NodeStore::find(group)) * all;
        return all;
    };
    return toLayer(to).inverse()(toLayer(from)(point));
}

/// It ends once the game gives the sprite another picture.
Script loopFrames(Sprite sprite, std::vector<Animation::Step> steps) {
    for (std::size_t step = 0;; step = (step + 1) % steps.size()) {
        sprite.setFrame(steps[step].frame);
        co_await wait(steps[step].time);
        if (sprite.frame() != steps[step].frame) co_return;
    }
}

void playTile(const TileMapView& view, const Stage& stage, Sprite sprite, const TileKind& kind) {
    std::vector<Animation::Step> steps;
    steps.reserve(kind.animation.size());
    for (const TileKind::Step& step : kind.animation) steps.push_back({view.frame({step.id}), step.time});
    if (steps.empty()) return;
    stage.run(sprite, [sprite, steps = std::move(steps)] { return loopFrames(sprite, steps); });
}

void reportNoObjects(const TileMap& map, std::string_view wanted) {
    std::vector<std::string_view> known;
    for (const MapLayer& layer : map.layers) {
        for (const MapObject& object : layer.objects) {
            for (const std::string* name : {&object.type, &object.name}) {
                // A level need not have one of every class, so only a near miss is taken for a mistake.
                const std::size_t slips = wanted.size() > 5 ? 2 : 1;
                if (detail::editDistance(wanted, *name) <= slips) known.emplace_back(*name);
            }
        }
    }
    if (!known.empty())
        detail::warn(concat("There is ", detail::unknownName("map object or class", wanted, known)));
}

} // namespace

std::vector<Sprite> TileMapView::spawn(std::string_view classOrName, const SpawnOptions& options) const {
    std::vector<Sprite> sprites;
    if (!drawing_ || !alive()) return sprites;
    const Stage& stage = drawing_->stage;
    std::vector<SpawnedNodes::Source>& sources = SpawnedNodes::of(*drawing_);
    for (std::size_t index = 0; index < drawing_->groups.size(); ++index) {
        const Group layer = drawing_->groups[index];
        const Group into = options.into.alive() ? options.into : layer;
        for (MapObject& object : drawing_->map.layers[index].objects) {
            if (object.type != classOrName && object.name != classOrName) continue;
            Vec2 middle = object.position + rotated(object.box.center() - object.position, object.rotation);
            if (into != layer) middle = placeIn(into, layer, middle);
            const Sprite sprite =
                stage.add.to(into).sprite(middle, options.frame ? options.frame : frame(object.tile));
            const NodeRef node = NodeStore::find(sprite);
            if (!node) continue;
            if (!options.frame) {
                if (!object.box.empty()) sprite.setSize(object.box.size());
                sprite.setFlip(object.tile.flipX, object.tile.flipY);
                playTile(*this, stage, sprite, drawing_->map.kind(object.tile));
            }
            sprite.setOrigin({0.5F, 0.5F});
            sprite.setRotation(object.rotation);
            sprite.setAlpha(object.alpha);
            sprite.setTag(object.name.empty() ? object.type : object.name);
            object.visible = false;
            if (sources.size() <= node.index) sources.resize(node.index + 1);
            sources[node.index] = {sprite, drawing_.get(), &object};
            sprites.push_back(sprite);
        }
    }
    if (sprites.empty()) reportNoObjects(drawing_->map, classOrName);
    return sprites;
}

const MapObject& TileMapView::objectOf(Node node) const {
    static const MapObject none;
    const NodeRef found = NodeStore::find(node);
    if (!found || !drawing_ || !alive()) return none;
    const std::vector<SpawnedNodes::Source>& sources = SpawnedNodes::of(*drawing_);
    if (found.index >= sources.size()) return none;
    const SpawnedNodes::Source& source = sources[found.index];
    return source.node == node && source.drawing == drawing_.get() ? *source.object : none;
}

} // namespace skiff
