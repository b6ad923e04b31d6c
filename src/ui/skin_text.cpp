#include "ui/skin_text.hpp"

#include "assets/font_asset.hpp"
#include "drawables/bitmap_text.hpp"
#include "render/brush.hpp"
#include "stage/stage_state.hpp"
#include "ui/state.hpp"

namespace skiff {

SkinFont::SkinFont(std::string key) : key_(std::move(key)), makeContent_(&detail::makeBitmapText) {}

namespace detail {

std::unique_ptr<TextContent> SkinText::makeContent() const {
    return ui_.theme().skin.font.makeContent_(StageState::of(ui_.stage).resources);
}

Text SkinText::makeNode(Group parent) const {
    return TextContent::make(parent, {}, makeContent(), {}, {.font = ui_.theme().skin.font.key_});
}

void SkinText::adapt(TextStyle& style) const {
    const WidgetSkin& skin = ui_.theme().skin;
    style.font = skin.font.key_;
    AssetStore& assets = StageState::of(ui_.stage).services.assetStore;
    const auto* asset =
        static_cast<FontAsset*>(assets.find(AssetKind::BitmapFont, style.font, "bitmap font"));
    if (asset != nullptr && !skin.smooth)
        style.size = nearestMultiple(style.size, asset->font.size / asset->scale);
}

void SkinText::draw(const Painter& painter, Vec2 position, std::string_view text, const TextStyle& style,
                    Vec2 origin) {
    if (!scratch_) scratch_ = makeContent();
    scratch_->text = text;
    scratch_->style = style;
    adapt(scratch_->style);
    scratch_->changed();

    NodeRecord node;
    node.origin = origin;
    Brush brush = painter.brush();
    const Vec2 fromCorner = -scratch_->box(node).value_or(Rect{}).position();
    brush.transform = brush.transform * Transform{.offset = onWholeUnits(position, fromCorner)};
    scratch_->draw(brush, node);
}

} // namespace detail
} // namespace skiff
