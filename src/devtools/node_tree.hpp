#pragma once

#include "app/app.hpp"
#include "devtools/panel.hpp"

namespace skiff::detail {

/// The inspector's page on the nodes of the running scenes. It only reads them, so the run stays as recorded.
/// Points are in the canvas's, whose size is `screen`.
class NodeTree {
public:
    explicit NodeTree(App& app) : app_(app) {}

    /// Selects the frontmost node at a point, or after a pick at the same point the next one behind.
    void pick(Vec2 point, Vec2 screen);
    /// The selection passes to the same node of the next run, as in a loop.
    void runEnded() { selectedNode_.reset(); }

    /// Outlines the selection, and what a pick at `hover` would take.
    void drawOutlines(const Brush& points, Vec2 screen, std::optional<Vec2> hover);
    void draw(Panel& panel, const Rect& area);

    /// In rows.
    float scroll = 0;

private:
    /// A node, in a way that stays safe when its scene or its run has ended.
    struct Place {
        std::size_t level = 0;
        NodeIndex index = noNode;
        friend bool operator==(const Place&, const Place&) = default;
    };

    struct Row {
        Place place;
        int depth = 0;
    };

    SceneGraph& graphAt(std::size_t level) const { return app_.game().director.stageAt(level).graph; }
    NodeRef nodeAt(Place place) const;
    /// False if nothing is selected, or that is gone.
    NodeRef selection();
    void select(Place place);
    bool isOpen(Place place) const;
    void toggle(Place place);

    /// From a scene's screen units to points.
    Transform toPoints(std::size_t level, Vec2 screen) const;
    std::vector<Place> placesAt(Vec2 point, Vec2 screen) const;
    void outline(const Brush& points, Vec2 screen, Place place, Color color) const;
    void addRows(Place place, int depth);
    void drawRow(Panel& panel, const Rect& area, const Row& row);

    App& app_;
    std::optional<Place> selected_;
    /// Tells the selection from a later node in its slot.
    std::optional<Node> selectedNode_;
    std::optional<Vec2> lastPick_;
    bool scrollToSelection_ = false;
    /// The groups that are not as they start: scenes and layers open, and others shut.
    std::vector<Place> toggled_;
    std::vector<Row> rows_;
};

} // namespace skiff::detail
