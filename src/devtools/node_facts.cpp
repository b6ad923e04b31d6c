#include "devtools/node_facts.hpp"

#include "render/frame_data.hpp"
#include "scene/transforms.hpp"

#include <skiff/core/strings.hpp>
#include <skiff/nodes/canvas.hpp>
#include <skiff/nodes/emitter.hpp>
#include <skiff/nodes/light.hpp>
#include <skiff/nodes/mesh.hpp>
#include <skiff/nodes/shape.hpp>
#include <skiff/nodes/sprite.hpp>
#include <skiff/nodes/text.hpp>

namespace skiff::detail {
namespace {

std::string_view kindNameOf(NodeRef node) {
    const SceneGraph& graph = SceneGraph::of(node);
    const Node handle = node.store->handle(node.index);
    for (const auto& [layer, name] : {std::pair(graph.root, "scene"),
                                      {graph.backdrop, "backdrop"},
                                      {graph.world, "world"},
                                      {graph.hud, "hud"}}) {
        if (handle == layer) return name;
    }
    for (const auto& [kind, name] : {std::pair(&Group::kind, "group"),
                                     {&Sprite::kind, "sprite"},
                                     {&Text::kind, "text"},
                                     {&Shape::kind, "shape"},
                                     {&Emitter::kind, "emitter"},
                                     {&Canvas::kind, "canvas"},
                                     {&Light::kind, "light"},
                                     {&Mesh::kind, "mesh"},
                                     {&Rope::kind, "rope"}}) {
        if (node->kind == kind) return name;
    }
    return "drawing";
}

/// As much of a text as a line can show, however long it is.
std::string startOfText(std::string_view text) {
    std::string_view rest = text;
    for (int count = 0; count < 60; ++count) popCodePoint(rest);
    return printable(text.substr(0, text.size() - rest.size()));
}

std::string pairText(Vec2 pair) {
    return concat(pair.x, ", ", pair.y);
}

void collectShown(NodeRef node, Vec2 point, std::vector<NodeIndex>& found) {
    const Pose& pose = node.pose();
    if ((node.picture().flags & Picture::Visible) == 0 || pose.alpha <= 0 || pose.scale.x * pose.scale.y == 0)
        return;
    const Vec2 local = toParent(node).inverse()(point);
    if (node->isGroup()) {
        const GroupData& group = node.extras().group;
        if (group.clip && !group.clip->contains(local)) return;
        for (std::size_t place = group.members.size(); place-- > 0;)
            collectShown({node.store, group.members[place]}, local, found);
    }
    const Rect box = ownBox(node);
    if (box.contains(local) && (node.content() == nullptr || node.content()->covers(local, box)))
        found.push_back(node.index);
}

} // namespace

std::string titleOfNode(NodeRef node) {
    const Node handle = node.store->handle(node.index);
    std::string title(kindNameOf(node));
    if (!handle.tag().empty()) title += concat(" \"", startOfText(handle.tag()), '"');
    if (node->frame != nullptr && !node->frame->name.empty())
        title += concat(' ', startOfText(node->frame->name));
    if (const Text text = handle.as<Text>(); text.alive()) title += concat(": ", startOfText(text.text()));
    if (node->isGroup() && node->parent != noNode) title += concat(" (", node.extras().group.count, ')');
    return title;
}

std::vector<NodeProperty> propertiesOfNode(NodeRef node) {
    const Node handle = node.store->handle(node.index);
    const Color tint = handle.tint();
    std::vector<NodeProperty> properties{
        {"position", pairText(handle.position())},
        {"on screen", pairText(toScreen(node).offset)},
        {"size", pairText(ownBox(node).size())},
        {"origin", pairText(handle.origin())},
        {"scale", pairText(handle.scale())},
        {"degrees", concat(handle.rotation().degrees())},
        {"alpha", concat(handle.alpha())},
        {"tint", concat('#', toHex(tint.r, 2), toHex(tint.g, 2), toHex(tint.b, 2))},
        {"depth", concat(handle.depth())},
        {"value", concat(handle.value())},
        {"visible", handle.visible() ? "yes" : "no"},
        {"listens", (node.picture().flags & Picture::Listens) != 0 ? "yes" : "no"}};
    if (const std::string_view playing = handle.as<Sprite>().playing(); !playing.empty())
        properties.push_back({"playing", startOfText(playing)});
    return properties;
}

std::vector<NodeIndex> nodesShownAt(SceneGraph& graph, Vec2 screen) {
    std::vector<NodeIndex> found;
    if (!Rect::at({}, graph.viewport.size).contains(screen)) return found;
    collectShown(NodeStore::find(graph.hud), screen, found);
    CameraState* const before = graph.seenThrough;
    for (CameraState* view : graph.views) {
        if (view->area.contains(screen)) graph.seenThrough = view;
    }
    for (const Group layer : {graph.world, graph.backdrop})
        collectShown(NodeStore::find(layer), screen, found);
    graph.seenThrough = before;
    return found;
}

std::array<Vec2, 4> cornersOfNode(NodeRef node) {
    const bool asWhole = node->isGroup() && node->parent != noNode;
    std::array<Vec2, 4> corners = cornersOf(asWhole ? node.store->handle(node.index).bounds() : ownBox(node));
    const Transform place = toScreen({node.store, asWhole ? node->parent : node.index});
    for (Vec2& corner : corners) corner = place(corner);
    return corners;
}

} // namespace skiff::detail
