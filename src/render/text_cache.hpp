#pragma once

#include "render/text_pages.hpp"

namespace skiff::detail {

/// Text in the host's fonts: laid out once, painted once, and then drawn as quads.
class TextCache {
public:
    explicit TextCache(platform::Host& host) : metrics(host), pages_(host) {}

    void startRun(Warnings& warnings);
    /// Call before each frame.
    void beginFrame();
    /// Paints the pieces that the last frame left waiting.
    void paintWaiting() { pages_.paintWaiting(); }
    /// Forgets all, because the textures were lost or a font has arrived.
    void clear();

    /// Makes a layout, unless it is up to date.
    void refresh(ShapedLayout& layout, std::string_view text, const TextStyle& style);
    /// Draws a layout of this style, with the top-left of its box at `corner`.
    void draw(const Brush& brush, Vec2 corner, const ShapedLayout& layout, const TextStyle& style);
    /// Draws only its outline or its letters.
    void draw(const Brush& brush, Vec2 corner, const ShapedLayout& layout, const TextStyle& style,
              const TextInk& ink);

    /// The layout of a text that has no node to keep it. It lasts until the next call.
    const ShapedLayout& layoutOf(std::string_view text, const TextStyle& style);
    /// The size of a text's box, in the units of its style. For drawing code only.
    Vec2 measure(std::string_view text, const TextStyle& style) { return layoutOf(text, style).size; }

    const TextPages& pages() const { return pages_; }

    TextMetrics metrics;

private:
    struct Kept {
        std::uint64_t key = 0;
        ShapedLayout layout;
    };

    TextPages pages_;
    Warnings* warnings_ = nullptr;
    /// What each call of `layoutOf` had in the last frame. Most frames make the same calls in the same order.
    std::vector<Kept> kept_;
    std::size_t calls_ = 0;
};

/// The ink of a style's outline. It is clear if there is none.
TextInk outlineOf(const TextStyle& style);

} // namespace skiff::detail
