// Groups that are drawn as one picture: anew in each frame, or once.

#include "effects/effect_state.hpp"
#include "effects/kept_group.hpp"

#include <cmath>

namespace skiff {
namespace {

using detail::Brush;
using detail::Compositor;
using detail::Subject;

void drawAsOne(const Brush& brush, const Subject& subject) {
    if ((brush.tint.a == 255 && brush.blend == Blend::Normal) || !detail::hasRoom(brush, subject))
        return subject.draw(brush);
    Compositor& compositor = Compositor::of(brush);
    compositor.open(brush.context->batcher.clip());
    subject.draw(detail::forLayer(brush));
    compositor.draw(compositor.close(compositor.drawnBounds()), {255, 255, 255, brush.tint.a}, brush.blend);
}

class FadedAsOne final : public detail::Decorator {
public:
    static constexpr Rank ownRank = Rank::Faded;
    FadedAsOne() : Decorator(ownRank) {}

    void draw(const Brush& brush, const Subject& subject) override { drawAsOne(brush, subject); }
};

class CachedGroup final : public detail::KeptGroup {
public:
    static constexpr Rank ownRank = Rank::Cached;
    CachedGroup() : KeptGroup(ownRank) {}

    void draw(const Brush& brush, const Subject& subject) override {
        const float wanted = brush.pixelsPerUnit();
        if (!brush.context->repeats || !(wanted > 1e-4F)) return drawAsOne(brush, subject);
        Compositor& compositor = Compositor::of(brush);
        if (membersChanged(*subject.node)) {
            for (Picture& picture : pictures_) picture.scale = 0;
        }
        Picture& picture = forThisView(pictures_, subject.graph);
        // One that is growing or shrinking is stretched for a while, and drawn anew once it rests.
        const bool rests = std::fabs(std::exchange(picture.lastWanted, wanted) - wanted) < wanted * 1e-5F;
        const float slack = rests ? 0.002F : 0.3F;
        if (std::fabs(picture.scale - wanted) > wanted * slack || picture.losses != compositor.gpu.losses())
            paint(picture, brush, subject);
        if (!picture.texture) return;

        compositor.use({.stage = picture.stage});
        std::array<Vec2, 4> corners = detail::cornersOf(picture.box);
        for (Vec2& corner : corners) corner = brush.transform(corner);
        const Vec2 snap = brush.context->pixelArt ? detail::nearestPixel(corners[0]) - corners[0] : Vec2{};
        for (Vec2& corner : corners) corner += snap;
        const detail::FrameData whole;
        brush.addImage(picture.texture->id(), corners, whole.uvsOf({0, 0, 1, 1}), colors::white);
        picture.stage = 0;
    }

private:
    static constexpr float longestSide = 4096;

    struct Picture {
        int view = 0;
        std::unique_ptr<detail::OwnedTexture> texture;
        /// What it shows, in the group's coordinates.
        Rect box;
        float scale = 0;
        float lastWanted = 0;
        int losses = 0;
        /// Of its layer, in the frame that paints it.
        int stage = 0;
    };

    static void paint(Picture& picture, const Brush& brush, const Subject& subject) {
        Compositor& compositor = Compositor::of(brush);
        picture.scale = picture.lastWanted;
        picture.losses = compositor.gpu.losses();
        Brush own = detail::forLayer(brush);
        own.tint = colors::white;
        own.progress = 1;
        // With its texels on the pixels where it is now, it is as sharp as it would be uncached.
        const Vec2 offset = brush.transform.offset;
        own.transform = {{picture.scale, 0}, {0, picture.scale}, offset - toVec2(toCell(offset))};

        compositor.open(Rect::around({}, Vec2{8, 8} * longestSide));
        const bool textMayWait = std::exchange(brush.context->textMayWait, false);
        subject.draw(own);
        brush.context->textMayWait = textMayWait;
        const Rect area = compositor.drawnBounds();
        if (area.empty()) {
            compositor.close(area);
            return picture.texture.reset();
        }
        const float fit = std::min(longestSide / std::max(area.width, area.height), 1.0F);
        const Vec2i size = toCell({std::ceil(area.width * fit), std::ceil(area.height * fit)});
        if (!picture.texture || picture.texture->size() != size)
            picture.texture =
                std::make_unique<detail::OwnedTexture>(compositor.gpu, size, !brush.context->pixelArt);
        picture.stage = compositor.closeOnto(*picture.texture, area).stage;
        picture.box = own.transform.inverse()(area);
    }

    std::vector<Picture> pictures_;
};

} // namespace

void Group::setFadesAsOne(bool on) const {
    if (const detail::NodeRef node = detail::NodeStore::find(*this))
        node.decorate().use<FadedAsOne>().idle = !on;
}

void Group::setCached(bool on) const {
    const detail::NodeRef node = detail::NodeStore::find(*this);
    if (!node) return;
    const CachedGroup& cached = node.decorate().use<CachedGroup>();
    if (!on) node.extras().decorators.remove(&cached);
}

} // namespace skiff
