#pragma once

#include "platform/graphics.hpp"
#include "render/frame_data.hpp"
#include "render/lanes.hpp"

#include <skiff/render/style.hpp>

#include <bit>
#include <cstring>
#include <memory>
#include <string>
#include <vector>

namespace skiff::detail {

/// Gathers a frame's quads and paths into as few batches as their order allows.
///
/// Each quad is written over the one that the previous frame had in its place, and compared with it on the
/// way. So the batcher knows when a frame need not be drawn at all, and no setter has to mark anything as
/// dirty.
class Batcher {
public:
    /// Turns a frame of one pass into a frame of several. Only games with effects have one.
    class Arranger {
    public:
        virtual ~Arranger() = default;
        virtual void begin() = 0;
        virtual void arrange(platform::DrawList& frame) = 0;
    };

    explicit Batcher(bool drawsPaths);

    bool drawsPaths() const { return drawsPaths_; }

    void begin(Vec2i size, Color background);
    /// Valid until the next `begin`.
    platform::DrawList finish();
    /// After `finish`: whether the frame differs from the one before.
    bool changed() const { return changed_; }
    /// Counts this frame as changed, as when a texture was painted.
    void touch() { changed_ = true; }

    std::size_t quadCount() const { return quads_; }

    /// That of the latest batch.
    Blend blend() const { return blend_; }

    /// In whole device pixels.
    const Rect& clip() const { return clip_; }
    void setClip(const Rect& clip);

    /// Adds a quad of device pixels: `top` holds the first two corners and `bottom` the last two. Colours are
    /// premultiplied.
    void addQuad(platform::TextureId texture, Blend blend, Float4 top, Float4 bottom, Word4 uvs,
                 Word4 colors);
    /// Adds a path through `points`, for a back end that `drawsPaths`.
    void addPath(platform::Path path, Blend blend, std::span<const Vec2> points);

private:
    friend class Compositor;
    friend class QuadWriter;
    static constexpr std::uint8_t noSlot = 0xff;

    void reserve(std::size_t moreQuads);
    /// Finds a texture a slot in the open batch, or else opens another.
    void claimSlot(platform::TextureId texture, Blend blend);
    void openBatch(Blend blend, std::size_t first);
    void closeBatch();

    bool drawsPaths_;
    platform::Pass pass_;
    /// Noted in each batch, for the arranger.
    std::uint16_t layer_ = 0;
    Rect clip_;
    bool changed_ = true;
    bool attributesChanged_ = true;

    /// These two only grow; the first `quads_` quads of each are this frame's.
    std::vector<Vec2> corners_;
    std::vector<platform::VertexAttributes> attributes_;
    std::size_t quads_ = 0;
    std::vector<platform::Batch> batches_;
    std::vector<platform::Path> paths_;
    std::vector<Vec2> points_;
    bool open_ = false;
    Blend blend_ = Blend::Normal;
    std::array<std::uint8_t, 1 << 16> slots_{};
    /// The bytes of all but the quads, in this frame and the one before.
    std::string layout_;
    std::string layoutBefore_;
    std::unique_ptr<Arranger> arranger_;
};

/// Adds a run of quads with its state in registers. Nothing else may use the batcher while one exists.
class QuadWriter {
public:
    /// Makes room for `most` quads.
    QuadWriter(Batcher& batcher, std::size_t most) : batcher_(batcher) {
        batcher.reserve(most);
        corners_ = batcher.corners_.data() + 4 * batcher.quads_;
        attributes_ = batcher.attributes_.data() + 4 * batcher.quads_;
    }
    QuadWriter(const QuadWriter&) = delete;
    QuadWriter& operator=(const QuadWriter&) = delete;
    ~QuadWriter() {
        noteCount();
        batcher_.attributesChanged_ = batcher_.attributesChanged_ || anyBit(attributeChanges_);
        batcher_.changed_ = batcher_.changed_ || anyBit(attributeChanges_ | cornerChanges_);
    }

    /// How many the frame has so far.
    [[gnu::always_inline]] std::size_t count() const {
        return static_cast<std::size_t>(corners_ - batcher_.corners_.data()) / 4;
    }
    /// Changes with each quad, and costs less than `count`.
    [[gnu::always_inline]] const void* place() const { return corners_; }

    /// Whether the open batch can take a quad of this texture and blend. After `admit`, it can.
    [[gnu::always_inline]] bool admits(platform::TextureId texture, Blend blend) const {
        return admits(texture) && blend == batcher_.blend_;
    }
    [[gnu::always_inline]] bool admits(platform::TextureId texture) const {
        return batcher_.slots_[texture] != Batcher::noSlot;
    }
    [[gnu::always_inline]] void admit(platform::TextureId texture, Blend blend) {
        noteCount();
        batcher_.claimSlot(texture, blend);
    }

    /// As `Batcher::addQuad`.
    [[gnu::always_inline]] void add(platform::TextureId texture, Blend blend, Float4 top, Float4 bottom,
                                    Word4 uvs, Word4 colors) {
        if (!admits(texture, blend)) [[unlikely]]
            admit(texture, blend);
        addAdmitted(texture, top, bottom, uvs, colors);
    }

    [[gnu::always_inline]] void addAdmitted(platform::TextureId texture, Float4 top, Float4 bottom, Word4 uvs,
                                            Word4 colors) {
        addMarked(marked(markOf(texture), top), marked(markOf(texture), bottom), uvs, colors);
    }

    [[gnu::always_inline]] Word4 markOf(platform::TextureId texture) const {
        return slotWords[batcher_.slots_[texture]];
    }
    /// Two corners with a texture's slot in their lowest bits.
    [[gnu::always_inline]] static Word4 marked(Word4 mark, Float4 corners) {
        return (std::bit_cast<Word4>(corners) & ~3U) | mark;
    }

    [[gnu::always_inline]] void addMarked(Word4 top, Word4 bottom, Word4 uvs, Word4 colors) {
        cornerChanges_ |= replace(corners_, top) | replace(corners_ + 2, bottom);
        attributeChanges_ |= replace(attributes_, shuffled<0, 4, 1, 5>(uvs, colors)) |
                             replace(attributes_ + 2, shuffled<2, 6, 3, 7>(uvs, colors));
        corners_ += 4;
        attributes_ += 4;
    }

private:
    [[gnu::always_inline]] void noteCount() { batcher_.quads_ = count(); }

    /// Stores `value`, and returns the bits in which it differs from what was there.
    [[gnu::always_inline]] static Word4 replace(void* place, Word4 value) {
        const auto old = loadLanes<Word4>(place);
        std::memcpy(place, &value, sizeof value);
        return old ^ value;
    }

    static constexpr Word4 slotWords[] = { // NOLINT(modernize-avoid-c-arrays): std::array drops the attribute
        {0, 0, 0, 0}, {1, 0, 1, 0}, {2, 0, 2, 0}, {3, 0, 3, 0},
        {0, 1, 0, 1}, {1, 1, 1, 1}, {2, 1, 2, 1}, {3, 1, 3, 1}};

    Batcher& batcher_;
    Vec2* corners_;
    platform::VertexAttributes* attributes_;
    Word4 cornerChanges_{};
    Word4 attributeChanges_{};
};

} // namespace skiff::detail
