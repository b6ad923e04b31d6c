#include "drawables/bitmap_text.hpp"

#include "assets/font_asset.hpp"
#include "drawables/resources.hpp"
#include "render/text_layout.hpp"
#include <skiff/nodes/factory.hpp>

#include <skiff/core/strings.hpp>

namespace skiff {
namespace {

using detail::FontGlyph;

class BitmapText final : public detail::TextContent, detail::TextMeasurer {
public:
    explicit BitmapText(detail::AssetStore& assets) : assets_(assets) {}

    void changed() override {
        asset_ = static_cast<detail::FontAsset*>(
            assets_.find(detail::AssetKind::BitmapFont, style.font, "bitmap font"));
        if (asset_ == nullptr) return;
        scale_ = style.size > 0 ? style.size / asset_->font.size : 1 / asset_->scale;
        layout_.arrange(text, style, *this);
    }

    std::optional<Rect> box(const detail::NodeRecord& node) override {
        if (asset_ == nullptr) return Rect{};
        const Vec2 size{layout_.width(), static_cast<float>(layout_.lines().size()) * pitch()};
        return Rect::at(-(node.origin * size), size);
    }

    void draw(const detail::Brush& brush, const detail::NodeRecord& node) override {
        if (asset_ == nullptr) return;
        Vec2 corner = box(node).value_or(Rect{}).position();
        for (const detail::TextLayout::Line& line : layout_.lines()) {
            walk(line.text, [&](const FontGlyph& glyph, float pen) {
                if (glyph.area.empty()) return;
                const Vec2 at = corner + Vec2{layout_.indent(line) + pen, 0} + glyph.offset * scale_;
                Painter(brush).image(Frame(&asset_->pages[static_cast<std::size_t>(glyph.page)]), glyph.area,
                                     detail::cornersOf(Rect::at(at, glyph.area.size() * scale_)),
                                     style.color);
            });
            corner.y += pitch();
        }
    }

private:
    float pitch() const { return asset_->font.lineHeight * scale_; }

    float width(std::string_view piece) override {
        return walk(piece, [](const FontGlyph&, float) {});
    }

    /// Calls `visit` with each glyph and the pen's place before it, and returns where the pen ends.
    template <class Visit>
    float walk(std::string_view piece, Visit visit) const {
        const detail::BitmapFont& font = asset_->font;
        float pen = 0;
        for (char32_t previous = 0; !piece.empty();) {
            const char32_t code = popCodePoint(piece);
            const FontGlyph* glyph = font.glyph(code);
            if (glyph == nullptr) glyph = font.glyph(U'\ufffd');
            if (glyph == nullptr) {
                pen += code == ' ' ? font.size * scale_ / 3 : 0;
                continue;
            }
            pen += font.kerning(previous, code) * scale_;
            visit(*glyph, pen);
            pen += glyph->advance * scale_;
            previous = code;
        }
        return pen;
    }

    detail::AssetStore& assets_;
    const detail::FontAsset* asset_ = nullptr;
    /// Game units to a pixel of the font.
    float scale_ = 1;
    detail::TextLayout layout_;
};

} // namespace

std::unique_ptr<detail::TextContent> detail::makeBitmapText(AssetStore& assets) {
    return std::make_unique<BitmapText>(assets);
}

Text Factory::bitmapText(Vec2 position, std::string_view text, const TextStyle& style) const {
    const detail::NodeRef home = detail::NodeStore::find(parent_);
    if (!home) return {};
    auto content = detail::makeBitmapText(detail::DrawableResources::of(home).assets);
    return detail::TextContent::make(parent_, position, std::move(content), text, style);
}

} // namespace skiff
