#include "core/report.hpp"
#include "core/sort.hpp"
#include "drawables/tile_map/layer_painting.hpp"
#include "stage/map_drawing.hpp"
#include "stage/stage_state.hpp"

#include <skiff/core/strings.hpp>
#include <skiff/nodes/tile_map_view.hpp>

#include <algorithm>

namespace skiff {

namespace {

using detail::MapDrawing;

/// The frames that were cut for sprites. They last as long as the game, as every frame does.
struct CutFrames {
    struct Cut {
        const detail::FrameData* from;
        Rect area;
        detail::FrameData frame;
    };

    std::vector<std::unique_ptr<Cut>> cuts;
};

void addLabel(const Factory& add, const MapObject& object) {
    const MapObject::Label& label = object.label;
    const Align align =
        label.align.x < 0.5F ? Align::Left : (label.align.x > 0.5F ? Align::Right : Align::Center);
    const Vec2 corner = object.position + rotated(object.box.size() * label.align, object.rotation);
    const Text text = add.text(corner, label.text,
                               {.size = label.size,
                                .color = label.color,
                                .bold = label.bold,
                                .align = align,
                                .wrapWidth = label.wrap ? object.box.width : 0});
    text.setOrigin(label.align);
    text.setRotation(object.rotation);
    text.setAlpha(object.alpha);
    text.setTag(object.name);
    text.setDepth(1);
}

/// Tile objects share one drawing, behind the layer's text.
void addObjects(const Factory& add, const std::shared_ptr<MapDrawing>& shared, const MapLayer& layer) {
    std::vector<const MapObject*> tiles;
    for (const MapObject& object : layer.objects) {
        if (!object.visible) continue;
        if (object.shape == MapObject::Shape::Text) addLabel(add, object);
        if (object.tile) tiles.push_back(&object);
    }
    if (layer.sortByY) {
        detail::sortItems(tiles, [](const MapObject* a, const MapObject* b) {
            return a->position.y != b->position.y ? a->position.y < b->position.y : a < b;
        });
    }
    if (tiles.empty()) return;
    add.drawing({}, [shared, tiles = std::move(tiles)](const Painter& painter) {
        shared->sprites.prepare(shared->map, painter.brush(), shared->stage.time());
        for (const MapObject* object : tiles) detail::paintObject(painter, *object, shared->sprites);
    });
}

/// `cells` is the layer, or one of its overlays.
Node addCells(const Factory& add, const std::shared_ptr<MapDrawing>& shared, const MapLayer& layer,
              const MapLayer& cells) {
    const TileMap ownGrid{.tileSize = layer.tileSize};
    return add.drawing({}, [shared, &cells, ownGrid](const Painter& painter) {
        shared->sprites.prepare(shared->map, painter.brush(), shared->stage.time());
        detail::paintTiles(painter, ownGrid.tileSize.x > 0 ? ownGrid : shared->map, cells, shared->sprites);
    });
}

void addContent(const Factory& add, const std::shared_ptr<MapDrawing>& shared, const MapLayer& layer) {
    if (layer.kind == MapLayer::Kind::Objects) return addObjects(add, shared, layer);
    if (layer.kind == MapLayer::Kind::Tiles) {
        addCells(add, shared, layer, layer);
        for (const MapLayer& overlay : layer.overlays)
            addCells(add, shared, layer, overlay).setAlpha(overlay.alpha);
        return;
    }
    const Frame picture =
        layer.image.empty() ? Frame() : shared->stage.assets().frame(layer.image, layer.frame);
    add.drawing({}, [shared, &layer, picture](const Painter& painter) {
        detail::paintPicture(painter, layer, picture);
    });
}

/// The layer's index, or else the number of layers after reporting the name.
std::size_t findLayer(const MapDrawing& drawing, std::string_view name) {
    const std::vector<MapLayer>& layers = drawing.map.layers;
    if (const MapLayer* found = drawing.map.layer(name))
        return static_cast<std::size_t>(found - layers.data());
    std::vector<std::string_view> names(layers.size());
    std::ranges::transform(layers, names.begin(),
                           [](const MapLayer& layer) { return std::string_view(layer.name); });
    detail::StageState::of(drawing.stage)
        .services.warnings.add(concat("There is ", detail::unknownName("map layer", name, names)));
    return layers.size();
}

Rect cellsOf(const MapLayer& layer) {
    return Rect::at(toVec2(layer.firstCell), toVec2(layer.tiles.size()));
}

/// A layer of an infinite map starts out no larger than its tiles. False if the cell is outside the whole
/// map.
bool growToHold(const TileMap& map, MapLayer& layer, Vec2i cell) {
    Rect all = Rect::at({}, toVec2(map.size));
    for (const MapLayer& other : map.layers) all = enclosing(all, cellsOf(other));
    if (layer.kind != MapLayer::Kind::Tiles || !all.contains(toVec2(cell) + Vec2{0.5F, 0.5F})) return false;
    // With room to spare, so that painting cell after cell seldom copies the layer.
    Rect area = intersection(all, Rect::at(toVec2(cell), {1, 1}).grown(64));
    if (!cellsOf(layer).empty()) area = enclosing(area, cellsOf(layer));
    if (area.width * area.height > 8e6F) return false;
    const Vec2i first = toCell(area.position());
    Grid<Tile> tiles(toCell(area.size()));
    tiles.forEachCell([&](Vec2i at) { tiles[at] = layer.tile(first + at); });
    layer.firstCell = first;
    layer.tiles = std::move(tiles);
    return true;
}

} // namespace

TileMapView::TileMapView(const Stage& stage, TileMap map)
    : Group(stage.add.group()), drawing_(new MapDrawing{stage, std::move(map)}) {
    detail::NodeStore::find(*this).extras().content = std::make_unique<detail::MapContent>(drawing_);
    for (const MapLayer& layer : drawing_->map.layers) {
        const Vec2 still = Vec2{1, 1} - layer.parallax;
        const Group group = stage.add.to(*this).group(layer.offset - still * drawing_->map.parallaxOrigin);
        group.setVisible(layer.visible);
        group.setAlpha(layer.alpha);
        group.setTint(layer.tint);
        static_assert(static_cast<int>(MapLayer::Blend::Screen) == static_cast<int>(Blend::Screen));
        if (layer.blend <= MapLayer::Blend::Screen) {
            group.setBlend(static_cast<Blend>(layer.blend));
        } else {
            detail::StageState::of(stage).services.warnings.add(
                concat("The map layer \"", layer.name,
                       "\" is drawn plainly: of the blend modes, only add, multiply and screen are drawn"));
        }
        if (still != Vec2{}) group.setParallax(layer.parallax);
        addContent(stage.add.to(group), drawing_, layer);
        drawing_->groups.push_back(group);
    }
}

const TileMap& TileMapView::map() const {
    static const TileMap none;
    return drawing_ ? drawing_->map : none;
}

Group TileMapView::layer(std::string_view name) const {
    if (!drawing_ || !alive()) return {};
    const std::size_t index = findLayer(*drawing_, name);
    return index < drawing_->groups.size() ? drawing_->groups[index] : Group();
}

void TileMapView::setTile(std::string_view layer, Vec2i cell, Tile tile) const {
    if (!drawing_ || !alive()) return;
    const std::size_t index = findLayer(*drawing_, layer);
    if (index == drawing_->groups.size()) return;
    MapLayer& target = drawing_->map.layers[index];
    if (!target.tiles.contains(cell - target.firstCell) && !(tile && growToHold(drawing_->map, target, cell)))
        return;
    target.tiles[cell - target.firstCell] = tile;
    for (MapLayer& overlay : target.overlays) {
        if (overlay.tile(cell)) overlay.tiles[cell - overlay.firstCell] = {};
    }
    drawing_->edits.add(index, cell.x, cell.y, tile.id, tile.flipX, tile.flipY, tile.flipDiagonal,
                        tile.turn120);
    drawing_->edited.emit(target, cell);
}

Frame TileMapView::frame(Tile tile) const {
    const detail::TileSprites::TileSprite* sprite =
        drawing_ && alive() ? drawing_->sprites.still(tile) : nullptr;
    if (sprite == nullptr)
        return drawing_ && drawing_->sprites.missing(tile) ? Frame(&detail::missingFrame()) : Frame();
    if (sprite->area == Rect::at({}, sprite->frame->size)) return Frame(sprite->frame);
    auto& cuts = drawing_->stage.shared<CutFrames>().cuts;
    for (const auto& cut : cuts) {
        if (cut->from == sprite->frame && cut->area == sprite->area) return Frame(&cut->frame);
    }
    cuts.push_back(
        std::make_unique<CutFrames::Cut>(CutFrames::Cut{sprite->frame, sprite->area, *sprite->frame}));
    detail::FrameData& frame = cuts.back()->frame;
    frame.size = sprite->area.size();
    frame.stored = intersection(frame.stored, sprite->area).moved(-sprite->area.position());
    frame.toTexture.offset = frame.toTexture(sprite->area.position());
    frame.pivot = {0.5F, 0.5F};
    return Frame(&frame);
}

} // namespace skiff
