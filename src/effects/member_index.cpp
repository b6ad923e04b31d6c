#include "effects/member_index.hpp"

#include "scene/transforms.hpp"

#include <algorithm>
#include <cmath>

namespace skiff::detail {

Vec2i MemberIndex::cellOf(Vec2 point) const {
    const Vec2i cell = toCell((point - corner_) / side_);
    return {std::clamp(cell.x, 0, cells_.x - 1), std::clamp(cell.y, 0, cells_.y - 1)};
}

void MemberIndex::build(NodeRef group) {
    members_ = group->extras->group.members;
    std::vector<Rect> boxes(members_.size());
    Rect all;
    double sides = 0;
    std::size_t count = 0;
    for (std::size_t place = 0; place < members_.size(); ++place) {
        const NodeRef member{group.store, members_[place]};
        if ((member.picture().flags & (Picture::Quad | Picture::Decorated)) != Picture::Quad) continue;
        const Rect box =
            transformOf(group.store->positions[member.index], member.pose())(member.picture().box);
        if (box.empty() || !std::isfinite(box.right() + box.bottom())) continue;
        boxes[place] = box;
        all = count++ == 0 ? box : enclosing(all, box);
        sides += std::max(box.width, box.height);
    }
    // Cells hold about 16 members each, and are twice as large as a usual one.
    const float filed = static_cast<float>(std::max<std::size_t>(count, 1));
    side_ = std::max({std::sqrt(all.width * all.height / filed * 16), 2 * static_cast<float>(sides) / filed,
                      std::max(all.width, all.height) / filed, 1e-3F});
    corner_ = all.position();
    cells_ = toCell(all.size() / side_) + Vec2i{1, 1};

    always_.assign((members_.size() + 63) / 64, 0);
    starts_.assign(static_cast<std::size_t>(cells_.x * cells_.y) + 1, 0);
    const auto slotOf = [this](const Rect& box) -> std::uint32_t* {
        if (box.empty() || std::max(box.width, box.height) > 2 * side_) return nullptr;
        const Vec2i cell = cellOf(box.center());
        return &starts_[static_cast<std::size_t>(cell.y * cells_.x + cell.x)];
    };
    for (std::size_t place = 0; place < boxes.size(); ++place) {
        if (std::uint32_t* slot = slotOf(boxes[place])) {
            ++*slot;
        } else {
            always_[place / 64] |= std::uint64_t{1} << place % 64;
        }
    }
    // Each cell's count becomes its end, and filling it from there leaves its start.
    for (std::size_t cell = 1; cell < starts_.size(); ++cell) starts_[cell] += starts_[cell - 1];
    places_.resize(starts_.back());
    for (std::size_t place = 0; place < boxes.size(); ++place) {
        if (std::uint32_t* slot = slotOf(boxes[place])) places_[--*slot] = static_cast<std::uint32_t>(place);
    }
}

std::span<const NodeIndex> MemberIndex::within(const Rect& area) {
    // A bit for each member puts them in order with no sorting.
    chosen_ = always_;
    const Vec2i low = cellOf(area.grown(side_).position());
    const Vec2i high = cellOf(area.position() + area.size() + Vec2{side_, side_});
    for (int row = low.y * cells_.x; row <= high.y * cells_.x; row += cells_.x) {
        const std::uint32_t end = starts_[static_cast<std::size_t>(row + high.x) + 1];
        for (std::uint32_t at = starts_[static_cast<std::size_t>(row + low.x)]; at < end; ++at)
            chosen_[places_[at] / 64] |= std::uint64_t{1} << places_[at] % 64;
    }
    found_.clear();
    for (std::size_t word = 0; word < chosen_.size(); ++word) {
        for (std::uint64_t bits = chosen_[word]; bits != 0; bits &= bits - 1)
            found_.push_back(members_[64 * word + static_cast<std::size_t>(std::countr_zero(bits))]);
    }
    return found_;
}

} // namespace skiff::detail
