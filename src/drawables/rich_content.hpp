#pragma once

#include "drawables/resources.hpp"
#include "drawables/rich_layout.hpp"
#include "drawables/text_content.hpp"

#include <skiff/nodes/tween.hpp>

#include <utility>

namespace skiff::detail {

/// What a RichText shows.
class RichContent final : public TextContent {
public:
    explicit RichContent(DrawableResources& resources) : resources_(resources) {}

    void setMarkup(const Markup& markup);
    void setGlyphs(ControlGlyphs glyphs);
    /// Completes the tween that is revealing the text, so that a script that awaits it goes on.
    void stopTyping() { std::exchange(typing, {}).finish(); }
    int letterCount() const { return static_cast<int>(letterStarts_.size()); }

    void replace(std::string_view plainText) override;
    void changed() override;
    RichContent* rich() override { return this; }
    std::optional<Rect> box(const NodeRecord& node) override;
    void draw(const Brush& brush, const NodeRecord& node) override;
    void hash(Hasher& hasher) const override { hasher.add(textHash, revealed); }

    /// How many letters show.
    int revealed = 0;
    /// What is revealing them, if anything.
    Tween typing;

private:
    /// Lays the text out, unless that is done for these fonts and the device in use.
    void refresh();
    void choosePicture(const MarkupSpan& span, InlinePicture& picture);
    Vec2 motionOf(const RichLayout::Cell& cell, Duration time) const;
    void drawCells(const Brush& brush, Vec2 corner, bool outlines);
    void drawPicture(const Brush& brush, Vec2 corner, const InlinePicture& picture, Color color);

    DrawableResources& resources_;
    Markup markup_;
    ControlGlyphs glyphs_;
    std::string breaks_;
    /// In bytes.
    std::vector<std::size_t> letterStarts_;

    std::optional<AnyFace> face_;
    /// For the labels of key caps.
    std::optional<AnyFace> smallFace_;
    /// In step with the markup's spans.
    std::vector<InlinePicture> pictures_;
    RichLayout layout_;
    /// The `TextMetrics::version` of the layout, or 0.
    int version_ = 0;
    /// The cell that is revealed in part.
    Lettering partial_;

    /// The size that the game knows, which hosts differ in.
    Vec2 size_;
    std::uint64_t sizeQuestion_ = 0;
    /// A hash of all that the layout depends on, but for the host's fonts.
    std::uint64_t layoutKey_ = 0;
};

} // namespace skiff::detail
