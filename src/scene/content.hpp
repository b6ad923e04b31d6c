#pragma once

#include "render/brush.hpp"

#include <skiff/core/hasher.hpp>

#include <optional>

namespace skiff::detail {

struct NodeRecord;

/// What a node shows, unless it is a plain sprite or a group. Only the kinds that a game makes are linked.
class Content {
public:
    virtual ~Content() = default;

    /// `brush` is in the node's own coordinates.
    virtual void draw(const Brush& brush, const NodeRecord& node) = 0;
    /// The node's box in its own coordinates, where that does not follow from its size and origin.
    virtual std::optional<Rect> box(const NodeRecord& /*node*/) { return std::nullopt; }
    /// Whether a point inside `box` hits the node.
    virtual bool covers(Vec2 /*point*/, const Rect& /*box*/) const { return true; }
    /// Adds the corners of its edge, for a shadow, where that is not its box.
    virtual void addOutline(const NodeRecord& /*node*/, std::vector<Vec2>& /*points*/) const {}
    virtual void hash(Hasher& /*hasher*/) const {}
};

} // namespace skiff::detail
