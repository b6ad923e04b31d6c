#include "drawables/bitmap_text.hpp"

#include "core/letters.hpp"
#include "drawables/bitmap_face.hpp"
#include "drawables/resources.hpp"
#include "platform/unicode.hpp"
#include "render/text_cache.hpp"

#include <skiff/nodes/factory.hpp>

namespace skiff {
namespace {

class BitmapText final : public detail::TextContent, detail::TextMeasurer {
public:
    explicit BitmapText(detail::DrawableResources& resources) : resources_(resources) {}

    void changed() override {
        face_ = {resources_.assets, style};
        glyphs_.clear();
        size_ = {};
        if (!face_) return;
        layout_.arrange(text, style, detail::startsRightToLeft(text), *this);
        size_ = layout_.size(face_.pitch());
        float top = 0;
        for (const detail::TextLayout::Line& line : layout_.lines()) {
            const float left = layout_.indent(line);
            const float width = face_.place(line.text, {left, top}, &glyphs_);
            face_.place(line.ending, {left + width, top}, &glyphs_);
            top += face_.pitch();
        }
    }

    std::optional<Rect> box(const detail::NodeRecord& node) override {
        return Rect::at(-(node.origin * size_), size_);
    }

    void draw(const detail::Brush& brush, const detail::NodeRecord& node) override {
        if (!face_) return;
        const Vec2 corner = -(node.origin * size_);
        if (style.strokeWidth > 0) face_.draw(brush, corner, glyphs_, style.stroke, style.strokeWidth);
        face_.draw(brush, corner, glyphs_, style.color);
    }

private:
    float width(std::string_view piece) override { return face_.place(piece); }
    std::string_view breaks(std::string_view paragraph) override {
        return breaks_ = recordedBreaks(resources_, paragraph);
    }

    detail::DrawableResources& resources_;
    detail::BitmapFace face_;
    detail::TextLayout layout_;
    std::string breaks_;
    std::vector<detail::PlacedGlyph> glyphs_;
    Vec2 size_;
};

/// Recordings of format 1 hold no breaks, as their games broke lines at spaces and words at any code point.
void writeBreaksOfFormat1(std::string_view text, ByteWriter& out) {
    for (std::size_t at = 0; at < text.size(); ++at) {
        const bool startsWord = at > 0 && text[at - 1] == ' ' && text[at] != ' ';
        const bool startsLetter = (text[at] & 0xc0) != 0x80;
        out.byte(startsWord ? platform::LineBreak
                            : (startsLetter ? platform::GraphemeBreak : platform::NoBreak));
    }
}

} // namespace

std::string detail::recordedBreaks(DrawableResources& resources, std::string_view text) {
    std::string breaks = resources.journal.ask(Hasher().add("breaks", text), [&](ByteWriter& out) {
        if (resources.journal.replayingFormat1()) return writeBreaksOfFormat1(text, out);
        for (const char kind : resources.assets.text.metrics.breaks(text))
            out.byte(static_cast<std::uint8_t>(kind));
    });
    // A recording may hold anything.
    breaks.resize(text.size());
    return breaks;
}

std::unique_ptr<detail::TextContent> detail::makeBitmapText(DrawableResources& resources) {
    return std::make_unique<BitmapText>(resources);
}

Text Factory::bitmapText(Vec2 position, std::string_view text, const TextStyle& style) const {
    const detail::NodeRef home = detail::NodeStore::find(parent_);
    if (!home) return {};
    auto content = detail::makeBitmapText(detail::DrawableResources::of(home));
    return detail::TextContent::make(parent_, position, std::move(content), text, style);
}

} // namespace skiff
