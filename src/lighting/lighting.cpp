#include <skiff/nodes/lighting.hpp>

#include "lighting/lightmap.hpp"
#include "stage/followed_tiles.hpp"
#include "stage/stage_state.hpp"

#include <algorithm>

namespace skiff {

using detail::Lightmap;
using detail::NodeStore;

namespace {

detail::LightContent* lightOf(const Light& light) {
    return static_cast<detail::LightContent*>(NodeStore::find(light).content());
}

/// False, with a warning, for a node of another scene.
bool isOfScene(const Stage& stage, Node node) {
    detail::SceneGraph& graph = detail::StageState::of(stage).graph;
    const detail::NodeRef found = NodeStore::find(node);
    if (found && found.store != &graph.nodes)
        graph.warnings.add("Lights know only the nodes of their own scene");
    return found.store == &graph.nodes;
}

void castTiles(Lightmap& map, Group group, Node owner, TileGrid grid) {
    const auto edits = std::make_shared<std::uint64_t>();
    const auto tiles =
        detail::followTiles(group, std::move(grid), [edits](std::optional<Vec2i>) { ++*edits; });
    map.casters.addTiles(group, owner, [tiles] { return *tiles; }, [edits] { return *edits; });
}

} // namespace

Lighting::Lighting(Stage& stage) : stage_(stage) {
    static constinit detail::NodeKind kind{.origin = {0, 0}};
    auto content = std::make_unique<Lightmap>(detail::Gpu::of(detail::StageState::of(stage).services.device));
    Lightmap& made = *content;
    darkness_ = made.self = NodeStore::create(stage.world(), kind, {}, std::move(content));
    darkness_.setDepth(1e6F);
}

Lightmap* Lighting::lightmap() const {
    return static_cast<Lightmap*>(NodeStore::find(darkness_).content());
}

Lighting& Lighting::setAmbient(Color color) {
    if (Lightmap* map = lightmap()) map->ambient = color;
    return *this;
}

Color Lighting::ambient() const {
    const Lightmap* map = lightmap();
    return map != nullptr ? map->ambient : colors::white;
}

Lighting& Lighting::castShadows(const TileMapView& view, std::string_view layer) {
    Lightmap* map = lightmap();
    const Group group = view.layer(layer);
    if (map != nullptr && isOfScene(stage_, group))
        castTiles(*map, group, view, detail::solidTilesOf(view, layer));
    return *this;
}

Lighting& Lighting::castShadows(Group group, TileGrid tiles) {
    Lightmap* map = lightmap();
    if (map != nullptr && isOfScene(stage_, group)) castTiles(*map, group, group, std::move(tiles));
    return *this;
}

Lighting& Lighting::castShadows(Node caster) {
    Lightmap* map = lightmap();
    if (map != nullptr && isOfScene(stage_, caster)) map->casters.addShape(caster);
    return *this;
}

void Lighting::stopShadows(Node caster) {
    if (Lightmap* map = lightmap()) map->casters.remove(caster);
}

Lighting& Lighting::setNormalMap(std::string_view key, std::string_view normals) {
    Lightmap* map = lightmap();
    const std::vector<Frame> pictures = stage_.assets().frames(key);
    const std::vector<Frame> maps = stage_.assets().frames(normals);
    if (map == nullptr || pictures.empty() || maps.empty()) return *this;
    if (!map->relief) map->relief = detail::makeRelief();
    for (std::size_t index = 0; index < pictures.size(); ++index) {
        // One image may serve all the frames of a one-page atlas.
        map->relief->set(pictures[index].data()->texture,
                         maps[std::min(index, maps.size() - 1)].data()->texture);
    }
    return *this;
}

void Lighting::afterUpdate() {
    Lightmap* map = lightmap();
    if (map == nullptr) return;
    for (const Light light : map->lights) {
        const detail::LightContent* content = lightOf(light);
        if (content != nullptr && content->carrier && !content->carrier->alive()) light.destroy();
    }
    std::erase_if(map->lights, [](Light light) { return !light.alive(); });
    map->casters.remove({});
}

Light Factory::light(Vec2 position, const LightStyle& style) const {
    const auto light =
        NodeStore::create(parent_, Light::kind, position, std::make_unique<detail::LightContent>())
            .as<Light>();
    light.setStyle(style);
    if (const detail::NodeRef node = NodeStore::find(light)) {
        if (Lightmap* map = node.store->system<detail::StageState>().stage->use<Lighting>().lightmap())
            map->lights.push_back(light);
    }
    return light;
}

Light Factory::carriedLight(Node carrier, const LightStyle& style) const {
    const detail::NodeRef home = NodeStore::find(parent_);
    if (!home || !isOfScene(*home.store->system<detail::StageState>().stage, carrier)) return {};
    const Light made = light(Vec2{}, style);
    lightOf(made)->carrier = carrier;
    return made;
}

LightStyle Light::style() const {
    const detail::LightContent* content = lightOf(*this);
    return content != nullptr ? content->style : LightStyle{};
}

void Light::setStyle(const LightStyle& style) const {
    if (detail::LightContent* content = lightOf(*this)) content->style = style;
}

} // namespace skiff
