#pragma once

#include "render/brush.hpp"
#include "render/text_metrics.hpp"

namespace skiff::detail {

/// Texture numbers from 1 up to this hold text.
inline constexpr platform::TextureId maxTextPages = 32;
inline constexpr Vec2 textPageSize{2048, 512};

/// One pass over a text: its outline or its letters.
struct TextInk {
    Color color;
    /// How much the letters are thickened, in ems.
    float outline = 0;
    /// Keeps it from snapping to pixels, which is sharper but moves in steps.
    bool gliding = false;
};

/// The textures into which the host paints the pieces of text, each once for a size. Text that appears, or
/// needs another size, is painted between frames, and until then is left out or has the size that it had.
/// Text that is in view and changes is painted at once, since it would blink.
class TextPages {
public:
    explicit TextPages(platform::Host& host);

    /// Call before each frame. It starts afresh when old pieces have piled up. Returns false if the last
    /// frame had more text than there is room for; text is then painted smaller, until there is less of it.
    bool beginFrame();
    void clear();
    bool anyWaiting() const { return !waitingLetters_.empty(); }
    void paintWaiting();
    /// How many are in use.
    int count() const { return pages_; }

    /// `font` has the family, the weight and the size in the brush's units.
    void draw(const Brush& brush, Vec2 corner, const ShapedLayout& layout, platform::TextLine font,
              const TextInk& ink);

private:
    struct Picture {
        platform::TextureId page;
        QuadUvs uvs;
        /// The frame that left it waiting, if one did.
        int waitsSince;
        /// For Host::paintText. Until then, the line's text and family are in `waitingLetters_`.
        platform::TextLine line;
        Rect area;
        Vec2 origin;
    };

    /// A row of a page, filled from the left.
    struct Shelf {
        platform::TextureId page;
        Rect free;
    };

    float paintedSize(Hasher style, float wanted);
    /// Draws with `size` texels to the em. With `onlyAsks`, it instead leaves the pieces that are missing to
    /// wait, and returns whether there were none.
    bool place(const Brush& brush, Vec2 corner, const ShapedLayout& layout, platform::TextLine font,
               const TextInk& ink, float size, bool onlyAsks);
    /// Adds the `part` of a line, in pixels from its origin, to `pictures_`. Returns false if there is no
    /// room.
    bool paint(const platform::TextLine& line, const Rect& part, bool waits);
    const Shelf* shelfFor(Vec2 size);

    platform::Host* host_;
    /// For a piece, one more than its place in `pictures_`; for a font, the bits of its last size at rest.
    KeyTable index_;
    std::vector<Picture> pictures_;
    std::vector<Shelf> shelves_;
    /// No picture before this one waits.
    std::size_t firstWaiting_ = 0;
    std::string waitingLetters_;
    int frame_ = 1;
    platform::TextureId pages_ = 0;
    float pageUsed_ = 0;
    /// How many pages the first frame after a fresh start needed; more than twice that is mostly old pieces.
    int pagesNeeded_ = 0;
    bool overflowed_ = false;
    /// Texels to a pixel.
    float sharpness_ = 1;
    float texelsDrawn_ = 0;
    /// The sizes in pixels that were asked for in the last frame, and in this one.
    KeyTable sizesBefore_;
    KeyTable sizes_;
    /// Of `paintedSize`, which most texts ask what the one before did.
    std::uint64_t lastAsked_ = 0;
    float lastAnswer_ = 0;
};

} // namespace skiff::detail
