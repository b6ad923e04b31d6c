#include "scene/sprite_runs.hpp"

#include "scene/interpolation.hpp"
#include "scene/prefetch.hpp"
#include "scene/sprite_writer.hpp"
#include "scene/upright_writer.hpp"

namespace skiff::detail {
namespace {

/// `before` is the place at which the writer was before the sprite.
[[gnu::always_inline]] inline void noteFlash(const NodeStore& store, NodeIndex sprite,
                                             const QuadWriter& quads, const void* before) {
    *store.flashes->next++ = {sprite, quads.count() - (quads.place() != before ? 1 : 0), quads.count()};
}

} // namespace

[[gnu::noinline]] const NodeIndex* drawUprightSprites(const NodeStore& store, const Brush& brush,
                                                      const NodeIndex* next, const NodeIndex* end,
                                                      float leap) {
    const Picture* pictures = store.pictures.data();
    const Vec2* from = store.previousPositions.data();
    const Vec2* to = store.positions.data();
    const Posed* posed = store.posed.data();

    UprightWriter writer(brush, static_cast<std::size_t>(end - next), leap);
    for (; next != end; ++next) {
        if (end - next > prefetchDistance) {
            const NodeIndex ahead = next[prefetchDistance];
            prefetch(&pictures[ahead]);
            prefetch(&from[ahead]);
            prefetch(&to[ahead]);
        }
        const NodeIndex index = *next;
        const Picture& picture = pictures[index];
        constexpr int shown = Picture::Visible | Picture::Quad;
        const auto tint = loadLanes<std::uint32_t>(&picture.tint);
        const int unusual = ((picture.flags & (shown | Picture::Decorated | Picture::Flashing)) ^ shown) |
                            static_cast<int>(picture.blend) | static_cast<int>(posed[index]);
        const void* before = writer.quads().place();
        if ((unusual & ~Picture::Flashing) != 0 || tint < 0xff000000U ||
            !writer.add(twiceBetween(from[index], to[index], writer.view().rest, writer.view().leapSquared),
                        loadLanes<Float4>(&picture.box), picture.texture,
                        loadLanes<Word4>(picture.uvs.data()), tint))
            break;
        if (unusual != 0) [[unlikely]]
            noteFlash(store, index, writer.quads(), before);
    }
    return next;
}

[[gnu::noinline]] const NodeIndex* drawSprites(const NodeStore& store, const Brush& brush,
                                               const NodeIndex* next, const NodeIndex* end, float leap) {
    const Picture* pictures = store.pictures.data();
    const Vec2* from = store.previousPositions.data();
    const Vec2* to = store.positions.data();
    const Pose* fromPoses = store.previousPoses.data();
    const Pose* toPoses = store.poses.data();
    const Posed* posed = store.posed.data();
    const float progress = brush.progress;

    SpriteWriter writer(brush, static_cast<std::size_t>(end - next), leap);
    for (; next != end; ++next) {
        const NodeIndex index = *next;
        const Picture& picture = pictures[index];
        constexpr int shown = Picture::Visible | Picture::Quad;
        if ((picture.flags & (shown | Picture::Decorated)) != shown) {
            if ((picture.flags & Picture::Visible) == 0) continue;
            return next;
        }
        const Float4 position =
            twiceBetween(from[index], to[index], writer.view().rest, writer.view().leapSquared);
        Float4 axes = writer.axes();
        auto tint = loadLanes<std::uint32_t>(&picture.tint);
        if (posed[index] == Posed::Yes) {
            const Float4 pose = poseBetween(fromPoses[index], toPoses[index], progress);
            axes = writer.axes(pose);
            if (pose[3] < 1) tint = std::bit_cast<std::uint32_t>(SpriteWriter::faded(picture.tint, pose[3]));
        }
        const void* before = writer.quads().place();
        if (!writer.add(position, axes, picture.box, picture.texture, picture.uvs, tint, picture.blend))
            break;
        if ((picture.flags & Picture::Flashing) != 0) [[unlikely]]
            noteFlash(store, index, writer.quads(), before);
    }
    if (next != end) writer.admit(pictures[*next].texture, pictures[*next].blend);
    return next;
}

} // namespace skiff::detail
