// The surfaces that widgets are made of, from the skin or in the theme's colours.

#include <skiff/ui/ui_painter.hpp>

#include "render/frame_data.hpp"
#include "render/nine_slice.hpp"
#include "ui/state.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

namespace skiff {
namespace {

/// The thickness of the edge under a button that has no skin, which a press takes away.
constexpr float plainLip = 3;

bool isLightColor(Color color) {
    return color.r + color.g + color.b > 600;
}

/// A skin has no frames between up and down.
bool showsPressed(float press) {
    return press >= 0.5F;
}

const SkinFrame& frameFor(const SkinButton& frames, const ButtonFace& face) {
    if (showsPressed(face.press) && frames.pressed) return frames.pressed;
    return face.hover >= 0.5F && frames.hovered ? frames.hovered : frames.normal;
}

float lipOf(const WidgetSkin& skin) {
    return skin.button.normal ? skin.pressDepth * skin.scale : plainLip;
}

float sinkOf(const WidgetSkin& skin, float press) {
    if (skin.button.normal) press = showsPressed(press) ? 1 : 0;
    return press * lipOf(skin);
}

} // namespace

SkinFrame::SkinFrame(Frame frame) : frame(frame) {
    const Vec2 third{std::floor(frame.size().x / 3), std::floor(frame.size().y / 3)};
    borders = {third.x, third.y, third.x, third.y};
    const detail::FrameData* data = frame.data();
    if (data != nullptr && data->borders != std::array<float, 4>{})
        borders = std::bit_cast<Insets>(data->borders);
}

float UiElement::buttonLip() const {
    return lipOf(theme().skin);
}

float UiElement::pressOffset() const {
    return sinkOf(theme().skin, press());
}

Color UiPainter::lighter(Color color, float amount) {
    return lerp(color, colors::white, amount);
}

Color UiPainter::darker(Color color, float amount) {
    return lerp(color, rgb(0x1c2566), amount);
}

void UiPainter::fill(const Rect& area, Color color, float cornerRadius) const {
    rectangle(area,
              {.fill = color, .cornerRadius = std::min({cornerRadius, area.width / 2, area.height / 2})});
}

void UiPainter::outline(const Rect& area, Color color, float width, float cornerRadius) const {
    rectangle(
        area,
        {.fill = colors::transparent, .stroke = color, .strokeWidth = width, .cornerRadius = cornerRadius});
}

void UiPainter::shadow(const Rect& area, float cornerRadius, float height, float opacity) const {
    rectangle(area.moved({0, height}),
              {.fill = shadowColor.withAlpha(opacity), .cornerRadius = cornerRadius, .softness = height * 3});
}

bool UiPainter::skin(const SkinFrame& frame, const Rect& area) const {
    if (!frame) return false;
    const Vec2 low = detail::onWholeUnits(area.position());
    const Vec2 high = detail::onWholeUnits(area.position() + area.size());
    const Insets& borders = frame.borders;
    const bool dimmed = !element_.usable() && frame.frame != element_.theme().skin.disabled.frame;
    detail::drawNineSlice(*this, frame.frame, Rect::at(low, high - low),
                          {.topLeft = {borders.left, borders.top},
                           .bottomRight = {borders.right, borders.bottom},
                           .scale = element_.theme().skin.scale},
                          dimmed ? colors::white.withAlpha(0.5F) : colors::white);
    return true;
}

void UiPainter::label(Vec2 position, std::string_view text, TextStyle style, Vec2 origin) const {
    detail::UiState& ui = detail::WidgetRecord::of(element_).ui;
    if (ui.theme().skin.font) return ui.skinText.draw(*this, position, text, style, origin);
    style.font = ui.theme().font;
    Painter::text(position, text, style, origin);
}

void UiPainter::panel(const Rect& area, float cornerRadius, bool floats) const {
    const Theme& theme = element_.theme();
    if (skin(theme.skin.panel, area)) return;
    shadow(area, cornerRadius, floats ? 10 : 2, floats ? 0.35F : 0.12F);
    fill(area, lighter(theme.surface, 0.12F), cornerRadius);
    fill({area.x, area.y + 1.25F, area.width, area.height - 1.25F}, theme.surface, cornerRadius);
}

Rect UiPainter::button(const Rect& area, const ButtonFace& state) const {
    const Theme& theme = element_.theme();
    const float lip = lipOf(theme.skin);
    const Rect face{area.x, area.y + sinkOf(theme.skin, state.press), area.width, area.height - lip};
    const SkinButton& frames =
        state.primary && theme.skin.primary.normal ? theme.skin.primary : theme.skin.button;
    if (skin(frameFor(frames, state), area)) return face;

    // A face with a bright top edge, on a darker lip.
    const float radius = state.cornerRadius;
    Color color = state.primary ? element_.accent() : theme.raised;
    const bool light = isLightColor(color);
    color = light ? lerp(color, theme.accent, state.hover * 0.08F) : lighter(color, state.hover * 0.1F);
    fill({area.x, area.y + lip, area.width, face.height},
         light ? darker(color, 0.22F) : lerp(color, shadowColor, 0.4F), radius);
    fill(face, light ? darker(color, 0.13F) : lighter(color, 0.22F), radius);
    const Rect top = light ? face.grown(-1) : Rect{face.x, face.y + 1.25F, face.width, face.height - 1.25F};
    rectangle(top, {.fill = lighter(color, 0.05F),
                    .fillBottom = darker(color, light ? 0.02F : 0.06F),
                    .cornerRadius = light ? std::max(0.0F, radius - 1) : radius});
    return face;
}

void UiPainter::well(const Rect& area, float cornerRadius) const {
    if (!skin(element_.theme().skin.well, area)) fill(area, element_.theme().sunken, cornerRadius);
}

void UiPainter::selection(const Rect& area, float cornerRadius) const {
    if (skin(element_.theme().skin.selected, area)) return;
    const Color accent = element_.accent();
    rectangle(
        area,
        {.fill = lighter(accent, 0.08F), .fillBottom = darker(accent, 0.06F), .cornerRadius = cornerRadius});
}

void UiPainter::track(const Rect& area, float filled) const {
    const Theme& theme = element_.theme();
    const auto strip = [&](const SkinFrame& frame, float length, Color color) {
        const float height = frame ? frame.frame.size().y * theme.skin.scale : area.height;
        Rect box{area.x, area.y + (area.height - height) / 2, std::max(length, height), height};
        if (element_.rightToLeft()) box.x = area.right() - box.width;
        if (!skin(frame, box)) fill(box, color, height);
    };
    strip(theme.skin.track, area.width, theme.sunken);
    if (filled > 0) strip(theme.skin.trackFill, filled, element_.accent());
}

void UiPainter::knob(Vec2 center, float radius) const {
    const WidgetSkin& art = element_.theme().skin;
    if (skin({art.knob, {}}, Rect::around(center, art.knob.size() * art.scale))) return;
    shadow(Rect::around(center, {2 * radius, 2 * radius}), radius, 1.5F, 0.4F);
    circle({center, radius}, {.fill = colors::white, .fillBottom = rgb(0xe9edfa)});
}

void UiPainter::bubble(const Rect& area, float cornerRadius) const {
    const Theme& theme = element_.theme();
    if (skin(theme.skin.tooltip, area)) return;
    shadow(area, theme.cornerRadius, 4, 0.3F);
    fill(area, theme.text, cornerRadius);
}

void UiPainter::focusRing(const Rect& around, float cornerRadius) const {
    const detail::WidgetRecord& widget = detail::WidgetRecord::of(element_);
    if (widget.ui.focus != &widget || !widget.ui.focusVisible) return;
    const Theme& theme = element_.theme();
    if (skin(theme.skin.focus, around.grown(2 * theme.skin.scale))) return;
    outline(around.grown(3.5F), theme.focus, 3, cornerRadius > 0 ? cornerRadius + 3.5F : 0);
}

void UiPainter::scrollBar(float padding) const {
    const float overflow = element_.overflow();
    if (overflow == 0) return;
    const Vec2 size = element_.size();
    const float way = size.y - 2 * padding;
    const float length = std::max(24.0F, way * size.y / (size.y + overflow));
    const float x = padding > 0 ? size.x - 6 : size.x + 6;
    fill(element_.mirrored({x, padding + (way - length) * element_.scroll() / overflow, 4, length}),
         element_.theme().muted.withAlpha(0.55F), std::min(2.0F, element_.theme().cornerRadius));
}

} // namespace skiff
