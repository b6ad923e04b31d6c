#pragma once

#include "scene/node_store.hpp"

namespace skiff::detail {

/// Finds those members of a group that may show in an area, without looking at the rest.
class MemberIndex {
public:
    void build(NodeRef group);
    /// In drawing order. `area` is in the group's coordinates. The result lasts until the next call.
    std::span<const NodeIndex> within(const Rect& area);

private:
    Vec2i cellOf(Vec2 point) const;

    std::vector<NodeIndex> members_;
    /// A bit for each member that is always drawn, since it is large or is no plain sprite.
    std::vector<std::uint64_t> always_;
    /// The rest are filed by their middles, and reach out of a cell by at most its side.
    Vec2 corner_;
    float side_ = 1;
    Vec2i cells_;
    /// For each cell, where its members' places start in `places_`.
    std::vector<std::uint32_t> starts_;
    std::vector<std::uint32_t> places_;

    std::vector<std::uint64_t> chosen_;
    std::vector<NodeIndex> found_;
};

} // namespace skiff::detail
