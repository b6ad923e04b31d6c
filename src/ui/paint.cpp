// How widgets look. Their texts are nodes, in front of what is painted here.

#include "ui/state.hpp"

#include <algorithm>
#include <array>

namespace skiff::detail {
namespace {

constexpr Color shadowColor = rgb(0x0b0e24);

Color lighter(Color color, float amount) {
    return lerp(color, colors::white, amount);
}

Color darker(Color color, float amount) {
    return lerp(color, rgb(0x1c2566), amount);
}

bool isLight(Color color) {
    return color.r + color.g + color.b > 600;
}

/// Draws one item.
class Artist {
public:
    Artist(const UiItem& item, const Painter& painter)
        : item_(item), painter_(painter), theme_(item.ui.theme()), area_(Rect::at({}, item.size)),
          accent_(item.usable() ? item.style.color.value_or(theme_.accent) : theme_.muted.withAlpha(0.5F)),
          focused_(item.ui.focus == &item && item.ui.focusVisible) {}

    void paint() const {
        switch (item_.kind) {
        case UiKind::Row:
        case UiKind::Column: panel(); break;
        case UiKind::Label: plate(); break;
        case UiKind::Picture:
            if (item_.paint) item_.paint(painter_, area_);
            return;
        case UiKind::Progress: bar(item_.part, item_.share() * item_.size.x); break;
        case UiKind::Hold: holdButton(); break;
        case UiKind::Button: button(); return;
        case UiKind::Toggle: toggle(); break;
        case UiKind::Radio: radio(); break;
        case UiKind::Slider: slider(); break;
        case UiKind::Field: field(); break;
        case UiKind::Binder: binder(); break;
        case UiKind::List: scrollBar(); return;
        default: return;
        }
        icon(0);
    }

    void cells() const {
        for (int i = 0; i < item_.windowSize.x; ++i) {
            const int index = item_.windowStart.x + i;
            if (index >= item_.list.count) return;
            const Rect cell = listCell(item_, index);
            const float active = index == item_.pointed ? 1 : 0;
            const Rect face =
                raised(cell, theme_.raised, item_.press * active, item_.hover * active, theme_.cornerRadius);
            if (item_.list.paint) {
                item_.list.paint(painter_, index, face);
            } else {
                const float side = item_.rightToLeft ? 1 : 0;
                painter_.text({lerp(face.x + 16, face.right() - 16, side), face.center().y},
                              item_.labels[static_cast<std::size_t>(i)],
                              {.size = theme_.textSize,
                               .color = theme_.text,
                               .font = theme_.font,
                               .align = item_.rightToLeft ? Align::Right : Align::Left,
                               .wrapWidth = face.width - 32,
                               .maxLines = 1},
                              {side, 0.5F});
            }
            if (index == static_cast<int>(item_.range.amount)) ring(cell, theme_.cornerRadius);
        }
    }

private:
    void fill(const Rect& area, Color color, float radius) const {
        painter_.rectangle(
            area, {.fill = color, .cornerRadius = std::min({radius, area.width / 2, area.height / 2})});
    }

    void outline(const Rect& area, Color color, float width, float radius) const {
        painter_.rectangle(
            area,
            {.fill = colors::transparent, .stroke = color, .strokeWidth = width, .cornerRadius = radius});
    }

    void shadow(const Rect& area, float radius, float height, float opacity) const {
        painter_.rectangle(
            area.moved({0, height}),
            {.fill = shadowColor.withAlpha(opacity), .cornerRadius = radius, .softness = height * 3});
    }

    void ring(const Rect& around, float radius) const {
        if (focused_) outline(around.grown(3.5F), theme_.focus, 3, radius + 3.5F);
    }

    /// A face with a bright top edge on a darker lip. Returns where the face is.
    Rect raised(const Rect& area, Color color, float press, float hover, float radius) const {
        const bool light = isLight(color);
        const Rect face{area.x, area.y + press * uiLip, area.width, area.height - uiLip};
        color = light ? lerp(color, theme_.accent, hover * 0.08F) : lighter(color, hover * 0.1F);
        fill({area.x, area.y + uiLip, area.width, face.height},
             light ? darker(color, 0.22F) : lerp(color, shadowColor, 0.4F), radius);
        fill(face, light ? darker(color, 0.13F) : lighter(color, 0.22F), radius);
        const Rect top =
            light ? face.grown(-1) : Rect{face.x, face.y + 1.25F, face.width, face.height - 1.25F};
        painter_.rectangle(top, {.fill = lighter(color, 0.05F),
                                 .fillBottom = darker(color, light ? 0.02F : 0.06F),
                                 .cornerRadius = light ? radius - 1 : radius});
        return face;
    }

    void icon(float sink) const {
        painter_.image(item_.style.icon, item_.iconArea.moved({0, sink}), inkOf(item_));
    }

    void scrollBar() const {
        if (item_.overflow == 0) return;
        const float inset = item_.panel.padding;
        const float way = area_.height - 2 * inset;
        const float length = std::max(24.0F, way * area_.height / (area_.height + item_.overflow));
        const float x = inset > 0 ? area_.width - 6 : area_.width + 6;
        fill(item_.mirrored({x, inset + (way - length) * item_.scroll / item_.overflow, 4, length}),
             theme_.muted.withAlpha(0.55F), 2);
    }

    void panel() const {
        const float radius = theme_.cornerRadius + std::min(item_.panel.padding, 10.0F);
        if (item_.isCard()) {
            raised(area_, theme_.raised, item_.press, item_.hover, radius);
            ring(area_, radius);
        } else if (item_.track) {
            fill(area_, theme_.sunken, theme_.cornerRadius);
        } else if (item_.panel.filled) {
            const bool floats = item_.place == UiPlace::Dialog;
            shadow(area_, radius, floats ? 10 : 2, floats ? 0.35F : 0.12F);
            fill(area_, lighter(theme_.surface, 0.12F), radius);
            fill({0, 1.25F, area_.width, area_.height - 1.25F}, theme_.surface, radius);
        }
        scrollBar();
    }

    void plate() const {
        if (!item_.style.filled) return;
        const bool floats = item_.place != UiPlace::Inside;
        if (floats) shadow(area_, theme_.cornerRadius, 4, 0.3F);
        fill(area_, floats ? theme_.text : theme_.sunken,
             item_.place == UiPlace::Tooltip ? 8 : theme_.cornerRadius);
    }

    void button() const {
        const bool quiet = item_.style.look == Look::Quiet;
        if (quiet) {
            fill(area_, theme_.text.withAlpha(item_.hover * 0.08F + item_.press * 0.1F), theme_.cornerRadius);
        } else if (!item_.usable()) {
            fill(area_, theme_.muted.withAlpha(0.16F), theme_.cornerRadius);
        } else {
            const Color face = item_.style.look == Look::Primary ? accent_ : theme_.raised;
            raised(area_, face, item_.press, item_.hover, theme_.cornerRadius);
        }
        icon(quiet ? 0 : item_.press * uiLip);
        ring(area_, theme_.cornerRadius);
    }

    /// See-through, since it lies over the game.
    void holdButton() const {
        const Rect area = area_.grown(-3 * item_.press);
        painter_.rectangle(area,
                           {.fill = lerp(shadowColor.withAlpha(0.38F), accent_.withAlpha(0.8F), item_.press),
                            .stroke = colors::white.withAlpha(0.55F),
                            .strokeWidth = 2,
                            .cornerRadius = std::min(area.width, area.height) / 2});
    }

    void knob(Vec2 center, float radius) const {
        shadow(Rect::around(center, {2 * radius, 2 * radius}), radius, 1.5F, 0.4F);
        painter_.circle({center, radius}, {.fill = colors::white, .fillBottom = rgb(0xe9edfa)});
    }

    void toggle() const {
        const Rect& track = item_.part;
        const float on = Ease(Ease::QuadInOut)(item_.shown);
        fill(track, lerp(lerp(theme_.sunken, theme_.muted, 0.35F), accent_, on), 16);
        const Vec2 center{lerp(track.x + 16, track.right() - 16, item_.rightToLeft ? 1 - on : on),
                          track.center().y};
        knob(center, 12 + item_.hover * 0.5F);
        const std::array<Vec2, 3> tick{center + Vec2{-5, 0.5F}, center + Vec2{-1.5F, 4},
                                       center + Vec2{5, -3.5F}};
        if (on > 0.5F) painter_.line(tick, darker(accent_, 0.25F), 2.5F);
        ring(track, 16);
    }

    void radio() const {
        const Rect inside = area_.grown(-4);
        const float radius = theme_.cornerRadius - 4;
        if (item_.on()) {
            painter_.rectangle(inside, {.fill = lighter(accent_, 0.08F),
                                        .fillBottom = darker(accent_, 0.06F),
                                        .cornerRadius = radius});
        } else {
            fill(inside, theme_.text.withAlpha(item_.hover * 0.07F + item_.press * 0.07F), radius);
        }
        ring(inside, radius);
    }

    void bar(const Rect& track, float filled) const {
        fill(track, theme_.sunken, track.height);
        if (filled > 0)
            fill(item_.mirrored({0, track.y, std::max(filled, track.height), track.height}), accent_,
                 track.height);
    }

    void slider() const {
        const float x = lerp(13, area_.width - 13, item_.share());
        const float y = item_.part.center().y;
        bar({0, y - 4, area_.width, 8}, x);
        const Rect handle = item_.mirrored(Rect::around({x, y}, {26, 26}));
        knob(handle.center(), 13 + item_.press * 2);
        painter_.circle({handle.center(), 4.5F + item_.hover}, {.fill = accent_});
        ring(handle, 13);
    }

    void field() const {
        const Rect& box = item_.part;
        const bool editing = item_.ui.editing == &item_;
        fill(box, theme_.sunken, theme_.cornerRadius);
        outline(box.grown(-1), editing ? accent_ : theme_.muted.withAlpha(0.4F), editing ? 2 : 1,
                theme_.cornerRadius - 1);
        const float caret = item_.secret ? dots(editing) : item_.ui.caretX;
        if (editing) fill({caret, box.y + 12, 2, box.height - 24}, theme_.text, 1);
        ring(box, theme_.cornerRadius);
    }

    /// Draws a dot for each character of a secret field that fits, and returns where the caret is.
    float dots(bool editing) const {
        constexpr float pitch = 14;
        const auto countOf = [](std::string_view text) {
            int count = 0;
            for (; !text.empty(); ++count) popCodePoint(text);
            return count;
        };
        const std::string_view text = item_.secret->empty() ? item_.entry : *item_.secret;
        const int fitting = static_cast<int>(item_.part.width / pitch) - 2;
        const auto placeOf = [this](float place) { return item_.mirrored({pitch * (1 + place), 0, 0, 0}).x; };
        for (int dot = std::min(countOf(text), fitting); dot-- > 0;) {
            const Vec2 center{placeOf(static_cast<float>(dot) + 0.5F), item_.part.center().y};
            painter_.circle({center, 4}, {.fill = theme_.text});
        }
        const int before = editing ? countOf(text.substr(0, item_.ui.caret)) : 0;
        return placeOf(static_cast<float>(std::min(before, fitting))) - 1;
    }

    void binder() const {
        const Rect cap{item_.part.x, item_.part.y, item_.part.width, item_.part.height + uiLip};
        raised(cap, theme_.raised, 0, item_.hover, 10);
        if (item_.ui.binding == &item_) outline(cap, accent_, 3, 10);
        ring(cap, 10);
    }

    const UiItem& item_;
    const Painter& painter_;
    const Theme& theme_;
    Rect area_;
    Color accent_;
    bool focused_;
};

} // namespace

Color inkOf(const UiItem& item) {
    const Theme& theme = item.ui.theme();
    if (!item.usable()) return theme.muted.withAlpha(0.6F);
    if (item.place == UiPlace::Toast || item.place == UiPlace::Tooltip) return theme.surface;
    switch (item.kind) {
    case UiKind::Label:
        return item.style.color.value_or(item.style.look == Look::Quiet ? theme.muted : theme.text);
    case UiKind::Hold: return colors::white;
    case UiKind::Radio: return item.on() ? theme.onAccent : theme.text;
    case UiKind::Button: return item.style.look == Look::Primary ? theme.onAccent : theme.text;
    default: return theme.text;
    }
}

void paintItem(const UiItem& item, const Painter& painter) {
    if (item.size.x > 0) Artist(item, painter).paint();
}

void paintListCells(const UiItem& list, const Painter& painter) {
    Artist(list, painter).cells();
}

} // namespace skiff::detail
