// Still groups. What lies in and around the view is drawn once into a buffer on the GPU, in its true order,
// and a uniform moves that with the camera until the view nears its edge.

#include "core/sort.hpp"
#include "effects/kept_group.hpp"
#include "effects/member_index.hpp"
#include "render/compositor.hpp"
#include "scene/node_drawing.hpp"

namespace skiff {
namespace {

using detail::Brush;
using detail::Compositor;
using detail::NodeIndex;
using detail::NodeRef;
using detail::NodeStore;
using detail::Subject;

struct BufferRelease {
    platform::BufferId buffer = 0;
    void operator()(detail::Gpu* gpu) const { gpu->freeBuffer(buffer); }
};

/// A group's quads around one view.
struct Patch {
    int view = 0;
    std::unique_ptr<detail::Gpu, BufferRelease> buffer;
    std::vector<platform::Batch> batches;
    /// The pixels that it covers, and the brush, as they were when it was drawn. Empty if it must be drawn
    /// anew.
    Rect area;
    Brush brush;
    int losses = 0;
    bool used = false;
};

bool looksAlike(const Brush& a, const Brush& b) {
    return a.transform.across == b.transform.across && a.transform.down == b.transform.down &&
           a.tint == b.tint && a.blend == b.blend;
}

class StillGroup final : public detail::KeptGroup {
public:
    static constexpr Rank ownRank = Rank::Still;
    StillGroup() : KeptGroup(ownRank) {}
    StillGroup(const StillGroup&) = delete;
    StillGroup& operator=(const StillGroup&) = delete;
    ~StillGroup() override {
        if (store_ != nullptr) store_->thaw();
    }

    void draw(const Brush& outer, const Subject& subject) override {
        Brush brush = outer;
        brush.progress = 1;
        if (!brush.context->repeats) return subject.draw(brush);
        const NodeRef group = *subject.node;
        if (membersChanged(group)) lookAt(group);
        if (std::exchange(thaws_, store_->thaws) != store_->thaws) freeze();

        Compositor& compositor = Compositor::of(brush);
        if (live_ || brush.context->batcher.drawsPaths() || compositor.flashing > 0)
            return drawNear(brush, subject);
        Patch& patch = forThisView(patches_, subject.graph);
        if (std::exchange(patch.used, true) && !looksAlike(patch.brush, brush)) {
            // While it zooms, turns or fades, nothing would last to the next frame.
            patch.brush = brush;
            patch.area = {};
            return drawNear(brush, subject);
        }
        const Rect clip = brush.context->batcher.clip();
        const Rect covered = patch.area.moved(shiftOf(patch, brush));
        const bool covers = !patch.area.empty() && covered.x <= clip.x && covered.y <= clip.y &&
                            covered.right() >= clip.right() && covered.bottom() >= clip.bottom();
        if ((!covers || patch.losses != compositor.gpu.losses()) && !fill(patch, brush, subject)) return;

        const Vec2 shift = shiftOf(patch, brush);
        for (platform::Batch batch : patch.batches) {
            batch.clip = intersection(detail::toWholePixels(batch.clip.moved(shift)), clip);
            batch.placement.offset = shift;
            if (!batch.clip.empty()) compositor.addBatch(batch);
        }
    }

private:
    static Vec2 shiftOf(const Patch& patch, const Brush& brush) {
        const Vec2 shift = brush.transform.offset - patch.brush.transform.offset;
        return brush.context->pixelArt ? detail::nearestPixel(shift) : shift;
    }

    void drawNear(const Brush& brush, const Subject& subject) {
        const NodeRef group = *subject.node;
        detail::drawMembers(group, index_.within(Painter(brush).view()), brush, *subject.viewpoint);
        if (detail::Content* content = group.content())
            content->draw(brush, group.store->records[group.index]);
    }

    /// Returns false, having drawn the group as any other, if it has more than can be kept.
    bool fill(Patch& patch, const Brush& brush, const Subject& subject) {
        Compositor& compositor = Compositor::of(brush);
        detail::Batcher& batcher = brush.context->batcher;
        const Rect clip = batcher.clip();
        patch.area = detail::pixelsAround(clip.grown(std::max(clip.width, clip.height) / 4));
        patch.brush = brush;
        patch.losses = compositor.gpu.losses();
        if (!patch.buffer) patch.buffer = {&compositor.gpu, {compositor.gpu.takeBuffer()}};
        const platform::BufferId buffer = patch.buffer.get_deleter().buffer;

        const Compositor::Mark mark = compositor.split();
        batcher.setClip(patch.area);
        const bool textMayWait = std::exchange(brush.context->textMayWait, false);
        drawNear(brush, subject);
        brush.context->textMayWait = textMayWait;
        batcher.setClip(clip);
        const std::span<platform::Batch> batches = compositor.batchesSince(mark);
        // Text and layers lie on pages that are used again.
        const auto isText = [](platform::TextureId texture) {
            return texture > 0 && texture < detail::firstOwnedTexture;
        };
        live_ = buffer == 0 || std::ranges::any_of(batches, [&](const platform::Batch& batch) {
                    return !compositor.inOpenLayer(batch) || batch.shader != 0 || batch.buffer != 0 ||
                           std::ranges::any_of(batch.textures, isText);
                });
        if (live_) {
            for (platform::Batch& batch : batches) {
                if (!compositor.inOpenLayer(batch)) continue;
                batch.clip = intersection(batch.clip, clip);
                if (batch.clip.empty()) batch.count = 0;
            }
            patches_.clear();
            return false;
        }
        patch.batches.assign(batches.begin(), batches.end());
        for (platform::Batch& batch : patch.batches) {
            batch.first -= static_cast<std::uint32_t>(mark.quad);
            batch.buffer = buffer;
        }
        compositor.gpu.device.graphics.extras().setBuffer(buffer, compositor.cornersSince(mark),
                                                          compositor.attributesSince(mark));
        compositor.rewind(mark);
        return true;
    }

    void lookAt(NodeRef group) {
        store_ = group.store;
        index_.build(group);
        for (Patch& patch : patches_) patch.area = {};
        live_ = false;
        std::vector<bool> isMember(store_->records.size());
        noteMembers(group, isMember);
        runs_.clear();
        for (NodeIndex index = 0; index < isMember.size(); ++index) {
            const NodeIndex first = index;
            while (index < isMember.size() && isMember[index]) ++index;
            // Copying a few is quicker than stepping over them.
            if (index - first >= 64) runs_.push_back({first, index});
        }
        store_->thaw();
    }

    void noteMembers(NodeRef group, std::vector<bool>& isMember) {
        for (const NodeIndex index : group->extras->group.members) {
            const NodeRef member{store_, index};
            isMember[index] = true;
            member.picture().flags |= detail::Picture::Frozen;
            if (!member->isGroup()) continue;
            live_ = live_ || member->extras->group.parallax != Vec2{1, 1};
            noteMembers(member, isMember);
        }
    }

    void freeze() const {
        store_->frozen.insert(store_->frozen.end(), runs_.begin(), runs_.end());
        detail::sortItems(store_->frozen,
                          [](NodeStore::Run a, NodeStore::Run b) { return a.first < b.first; });
    }

    NodeStore* store_ = nullptr;
    detail::MemberIndex index_;
    std::vector<NodeStore::Run> runs_;
    std::uint32_t thaws_ = 0;
    /// What is in view is drawn anew in each frame.
    bool live_ = false;
    std::vector<Patch> patches_;
};

} // namespace

void Group::setStill(bool on) const {
    const NodeRef node = NodeStore::find(*this);
    if (!node) return;
    node.store->group(node.index).still = on;
    const StillGroup& still = node.decorate().use<StillGroup>();
    if (!on) node.extras().decorators.remove(&still);
}

} // namespace skiff
