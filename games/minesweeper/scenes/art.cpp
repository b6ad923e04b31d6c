#include "minesweeper/scenes/art.hpp"

#include "kit/palette.hpp"

#include <skiff/core/strings.hpp>

namespace mines {
namespace {

using skiff::rgb;

constexpr Palette light{
    .plate = rgb(0xd5dbf2),
    .plateLip = rgb(0xb7c0e4),
    .open = rgb(0xffffff),
    .empty = rgb(0xeaeefb),
    .underMine = rgb(0xffdfe2),
    .closedTint = rgb(0xffffff),
    .numbers = {rgb(0x3563e9), rgb(0x0c8f63), rgb(0xe0364a), rgb(0x7a3fd6), rgb(0xc2610a), rgb(0x0787a3),
                rgb(0x1b2140), rgb(0x6f7799)},
};

constexpr Palette dark{
    .plate = rgb(0x0d1123),
    .plateLip = rgb(0x2a3158),
    .open = rgb(0x272e53),
    .empty = rgb(0x191e3a),
    .underMine = rgb(0xd9aebf),
    .closedTint = rgb(0xe2e4f0),
    .numbers = {rgb(0x86aeff), rgb(0x46e0ae), rgb(0xff7d89), rgb(0xc79dff), rgb(0xffb648), rgb(0x45d6f5),
                rgb(0xffffff), rgb(0xa0a8c8)},
};

/// A box scaled about a point on the raised face of a tile, `across` cells from its middle.
Rect onFace(const Rect& box, float scale, float across = 0) {
    return Rect::around(box.center() + box.size() * Vec2{across, -0.045F}, box.size() * scale);
}

} // namespace

const Palette& paletteFor(bool isDark) {
    return isDark ? dark : light;
}

Art::Art(const skiff::Assets& assets, bool isDark) : palette_(&paletteFor(isDark)) {
    for (std::size_t digit = 0; digit < digits_.size(); ++digit) {
        digits_[digit] = assets.frame(atlasKey, skiff::concat("digit-", digit));
    }
    const auto named = [&](const char* name) { return assets.frame(atlasKey, name); };
    closed_ = named("closed");
    flagged_ = named("flagged");
    open_ = named("open");
    blast_ = named("blast");
    safe_ = named("safe");
    danger_ = named("danger");
    flag_ = named("flag");
    question_ = named("question");
    mine_ = named("mine");
    cross_ = named("cross");
    check_ = named("check");
    start_ = named("start");
    percent_ = named("percent");
}

void Art::paintCell(const Painter& painter, Picture picture, const Rect& box) const {
    switch (picture) {
    case Picture::Empty: return painter.image(open_, box, palette_->empty);
    case Picture::Closed: return painter.image(closed_, box, palette_->closedTint);
    case Picture::Question:
        painter.image(closed_, box, palette_->closedTint);
        return painter.image(question_, box);
    case Picture::Flag: painter.image(flagged_, box); return painter.image(flag_, box);
    case Picture::WrongFlag:
        painter.image(flagged_, box);
        painter.image(flag_, box);
        return painter.image(cross_, onFace(box, 1));
    case Picture::Mine: painter.image(open_, box, palette_->underMine); return painter.image(mine_, box);
    case Picture::Exploded: painter.image(blast_, box); return painter.image(mine_, box);
    }
    const auto number = static_cast<std::size_t>(picture);
    painter.image(open_, box, palette_->open);
    painter.image(digits_[number], box, palette_->numbers[number - 1]);
}

void Art::paintFlag(const Painter& painter, const Rect& box, float alpha) const {
    painter.image(flagged_, box, skiff::colors::white.withAlpha(alpha));
    painter.image(flag_, box, skiff::colors::white.withAlpha(alpha));
}

void Art::paintVerdict(const Painter& painter, bool mine, const Rect& box) const {
    painter.image(mine ? danger_ : safe_, box);
    painter.image(mine ? mine_ : check_, mine ? onFace(box, 0.85F) : box);
}

void Art::paintHiddenMine(const Painter& painter, const Rect& box) const {
    painter.image(mine_, onFace(box, 0.85F));
}

void Art::paintStart(const Painter& painter, const Rect& box) const {
    painter.image(safe_, box);
    painter.image(start_, box);
}

void Art::paintChance(const Painter& painter, int percent, bool quiet, const Rect& box) const {
    if (percent == 0 || percent == 100) return paintVerdict(painter, percent == 100, box);
    const float risk = static_cast<float>(percent) / 100;
    const Color tint = risk < 0.3F ? lerp(rgb(0xb5f2de), rgb(0xfff0bd), risk / 0.3F)
                                   : lerp(rgb(0xfff0bd), rgb(0xffa3ac), (risk - 0.3F) / 0.5F);
    if (!quiet) painter.image(open_, onFace(box, 0.86F), tint);
    const Color ink = quiet ? rgb(0xe6ebff) : kit::ink;
    const float shift = percent < 10 ? -0.1F : 0;
    if (percent >= 10) painter.image(digits_[percent / 10], onFace(box, 0.52F, -0.2F), ink);
    painter.image(digits_[percent % 10], onFace(box, 0.52F, shift + 0.02F), ink);
    painter.image(percent_, onFace(box, 0.34F, shift + 0.23F), ink);
}

void Art::paintPlate(const Painter& painter, const Rect& cells) const {
    const Rect tray = cells.grown(7);
    painter.rectangle(tray.grown(2).moved({0, 1.5F}), {.fill = palette_->plateLip, .cornerRadius = 20});
    painter.rectangle(tray, {.fill = palette_->plate, .cornerRadius = 18});
}

} // namespace mines
