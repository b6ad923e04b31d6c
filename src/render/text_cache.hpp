#pragma once

#include "platform/host.hpp"
#include "render/brush.hpp"
#include "render/text_layout.hpp"

namespace skiff::detail {

/// Texture numbers from 1 up to this hold text.
inline constexpr platform::TextureId maxTextPages = 32;

/// Has the host measure and draw whole lines of text, since only whole lines shape properly, and keeps both.
class TextCache final : TextMeasurer {
public:
    explicit TextCache(platform::Host& host);

    /// The size of a text's box, in the units of its style.
    Vec2 measure(std::string_view text, const TextStyle& style);
    /// Draws a text whose box has its point `origin` at `position`.
    void draw(const Brush& brush, Vec2 position, std::string_view text, const TextStyle& style, Vec2 origin);

    /// Call before each frame. It starts afresh when old lines have piled up.
    void beginFrame();
    /// Forgets all, because the textures were lost or a font has arrived.
    void clear();

    /// The font of styles that name none.
    std::string defaultFont;

private:
    struct Width {
        std::uint64_t key;
        float perEm;
    };

    /// A line that has been drawn to a page, at `size` pixels to the em.
    struct CachedLine {
        std::uint64_t key;
        float size;
        platform::TextureId page;
        Rect area;
        Vec2 origin;
    };

    /// A row of a page, filled from the left.
    struct Shelf {
        platform::TextureId page;
        Rect free;
    };

    float width(std::string_view text) override;
    void useStyle(const TextStyle& style);
    void drawLine(const Brush& brush, Vec2 start, const TextLayout::Line& line, float outline, Color color);
    const CachedLine* cachedLine(platform::TextLine line, float perEm, Batcher& batcher);
    const Shelf* shelfFor(Vec2 size);

    platform::Host* host_;
    TextLayout layout_;
    /// The font and size being laid out, with a hash of the font.
    platform::TextLine font_;
    std::uint64_t fontKey_ = 0;

    /// These two are sorted by key.
    std::vector<Width> widths_;
    std::vector<CachedLine> lines_;
    std::vector<Shelf> shelves_;
    platform::TextureId pages_ = 0;
    float pageUsed_ = 0;
    /// How many pages the first frame after a fresh start needed; more than twice that is mostly old lines.
    int pagesNeeded_ = 0;
    /// The lines and sizes that were scaled from a cached line of another size, in the last frame and in this
    /// one.
    std::vector<std::uint64_t> rescaledBefore_;
    std::vector<std::uint64_t> rescaled_;
};

} // namespace skiff::detail
