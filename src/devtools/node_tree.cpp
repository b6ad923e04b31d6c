#include "devtools/node_tree.hpp"

#include "devtools/node_facts.hpp"

#include <skiff/core/strings.hpp>
#include <skiff/render/painter.hpp>

#include <algorithm>

namespace skiff::detail {
namespace {

constexpr float treeIndent = 12;
constexpr float propertyHeight = 17;
constexpr float propertyRows = 7;

void drawDisclosure(const Brush& points, Vec2 middle, bool open) {
    points.fill(Rect::around(middle, {10, 2}), Panel::faint);
    if (!open) points.fill(Rect::around(middle, {2, 10}), Panel::faint);
}

void drawProperties(Panel& panel, const Rect& area, NodeRef node) {
    constexpr float nameWidth = 60;
    panel.brush().fill({area.x, area.y, area.width, 1}, Panel::raised);
    // Pairs of numbers need more room than the rest.
    const std::array<Rect, 2> columns{
        {{area.x, area.y + 4, area.width * 0.62F, propertyHeight},
         {area.x + area.width * 0.62F, area.y + 4, area.width * 0.38F, propertyHeight}}};
    float row = 0;
    std::size_t column = 0;
    for (const NodeProperty& property : propertiesOfNode(node)) {
        if (column == 0 && row == propertyRows - 1) {
            column = 1;
            row = 0;
        }
        const Rect cell = columns[column].moved({0, propertyHeight * row++});
        const float width = column == 0 ? nameWidth + 8 : nameWidth - 8;
        panel.label({cell.x, cell.y, width, cell.height}, property.name, Panel::faint);
        panel.label({cell.x + width, cell.y, cell.width - width, cell.height}, property.value);
    }
}

} // namespace

NodeRef NodeTree::nodeAt(Place place) const {
    if (place.level >= app_.game().director.sceneCount()) return {};
    SceneGraph& graph = graphAt(place.level);
    if (place.index >= graph.nodes.records.size()) return {};
    const NodeRef node{&graph.nodes, place.index};
    return node->parent != noNode || NodeStore::find(graph.root).index == place.index ? node : NodeRef{};
}

NodeRef NodeTree::selection() {
    const NodeRef node = selected_ ? nodeAt(*selected_) : NodeRef{};
    if (!node) return {};
    const Node handle = node.store->handle(node.index);
    if (!selectedNode_) selectedNode_ = handle;
    return handle == *selectedNode_ ? node : NodeRef{};
}

void NodeTree::select(Place place) {
    selected_ = place;
    selectedNode_.reset();
    selection();
}

bool NodeTree::isOpen(Place place) const {
    return nodeAt(place)->fixed != (std::ranges::find(toggled_, place) != toggled_.end());
}

void NodeTree::toggle(Place place) {
    if (std::erase(toggled_, place) == 0) toggled_.push_back(place);
}

Transform NodeTree::toPoints(std::size_t level, Vec2 screen) const {
    return app_.game().fitTo(screen) * graphAt(level).viewport.toPixels;
}

std::vector<NodeTree::Place> NodeTree::placesAt(Vec2 point, Vec2 screen) const {
    std::vector<Place> places;
    for (std::size_t level = app_.game().director.sceneCount(); level-- > 0;) {
        for (const NodeIndex index : nodesShownAt(graphAt(level), toPoints(level, screen).inverse()(point)))
            places.push_back({level, index});
    }
    return places;
}

void NodeTree::pick(Vec2 point, Vec2 screen) {
    const std::vector<Place> places = placesAt(point, screen);
    const bool again = lastPick_ && length(point - *lastPick_) < 4 && selection();
    lastPick_ = point;
    if (places.empty()) return selected_.reset();
    const auto last = again ? std::find(places.begin(), places.end(), selected_) : places.end();
    const Place place = places.end() - last > 1 ? last[1] : places.front();
    select(place);
    for (Place above{place.level, nodeAt(place)->parent}; above.index != noNode;
         above.index = nodeAt(above)->parent) {
        if (!isOpen(above)) toggle(above);
    }
    scrollToSelection_ = true;
}

void NodeTree::outline(const Brush& points, Vec2 screen, Place place, Color color) const {
    const Transform transform = toPoints(place.level, screen);
    const std::array<Vec2, 4> corners = cornersOfNode(nodeAt(place));
    std::array<Vec2, 5> loop;
    for (std::size_t index = 0; index < loop.size(); ++index)
        loop[index] = transform(corners[index % corners.size()]);
    const Painter painter(points);
    painter.line(loop, Panel::ground, 4);
    painter.line(loop, color, 2);
}

void NodeTree::drawOutlines(const Brush& points, Vec2 screen, std::optional<Vec2> hover) {
    if (hover) {
        const std::vector<Place> places = placesAt(*hover, screen);
        if (!places.empty()) outline(points, screen, places.front(), colors::white);
    }
    if (selected_ && selection()) outline(points, screen, *selected_, Panel::marker);
}

void NodeTree::addRows(Place place, int depth) {
    rows_.push_back({place, depth});
    const NodeRef node = nodeAt(place);
    if (!node->isGroup() || !isOpen(place)) return;
    for (const NodeIndex member : node.extras().group.members) {
        if (member != noNode) addRows({place.level, member}, depth + 1);
    }
}

void NodeTree::drawRow(Panel& panel, const Rect& area, const Row& row) {
    const NodeRef node = nodeAt(row.place);
    if (row.place == selected_ && selection()) panel.brush().fill(area, Panel::accent);
    panel.onClick(area, [this, place = row.place] { select(place); });
    const float left = area.x + std::min(static_cast<float>(row.depth) * treeIndent, area.width / 2);
    const Rect handle{area.x, area.y, left - area.x + 18, area.height};
    if (node->isGroup() && node.extras().group.count > 0) {
        drawDisclosure(panel.brush(), {left + 8, area.center().y}, isOpen(row.place));
        panel.onClick(handle, [this, place = row.place] { toggle(place); });
    }
    const bool overlay = row.depth == 0 && row.place.level > 0;
    const bool shown = (node.picture().flags & Picture::Visible) != 0;
    panel.label({handle.right(), area.y, area.right() - handle.right(), area.height},
                concat(overlay ? "overlaid " : "", titleOfNode(node)), shown ? colors::white : Panel::faint);
}

void NodeTree::draw(Panel& panel, const Rect& area) {
    Rect tree = area;
    if (const NodeRef node = selection()) {
        const float height = propertyRows * propertyHeight + 4;
        tree.height -= height + 4;
        drawProperties(panel, {area.x, area.bottom() - height, area.width, height}, node);
    }
    rows_.clear();
    for (std::size_t level = 0; level < app_.game().director.sceneCount(); ++level)
        addRows({level, NodeStore::find(graphAt(level).root).index}, 0);
    if (std::exchange(scrollToSelection_, false)) {
        const auto row = std::ranges::find(rows_, selected_.value_or(Place()), &Row::place) - rows_.begin();
        scroll = static_cast<float>(row) - std::max(tree.height / Panel::rowHeight / 2 - 1, 0.0F);
    }
    const Panel::Rows shown = panel.list(tree, static_cast<int>(rows_.size()), scroll);
    for (int row = shown.first; row < shown.end; ++row)
        drawRow(panel, shown.areaOf(row), rows_[static_cast<std::size_t>(row)]);
}

} // namespace skiff::detail
