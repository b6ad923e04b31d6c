#include "drawables/rich_content.hpp"

#include "drawables/bitmap_text.hpp"
#include "drawables/control_glyph.hpp"
#include "platform/unicode.hpp"

#include <skiff/assets/assets.hpp>
#include <skiff/platform/system.hpp>

#include <algorithm>
#include <cmath>

namespace skiff::detail {
namespace {

/// In ems.
constexpr float pictureHeight = 1.05F;
constexpr float pictureMargin = 0.08F;
constexpr float labelSize = 0.66F;
constexpr float waveHeight = 0.13F;
constexpr float shakeReach = 0.06F;

} // namespace

void RichContent::replace(std::string_view plainText) {
    setMarkup(Markup("{}", {{"", plainText}}));
}

void RichContent::setMarkup(const Markup& markup) {
    if (markup == markup_) return;
    stopTyping();
    markup_ = markup;
    if (!markup.mistake_.empty()) {
        resources_.assets.warnings.add(concat("The markup \"", markup.mistake_,
                                              "\" is no tag that fits here; for a bracket, write \"[[\""));
    }
    setLetters(markup.text_);
    breaks_ = text.empty() ? "" : recordedBreaks(resources_, text);
    letterStarts_.clear();
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (at == 0 || breaks_[at] != platform::NoBreak) letterStarts_.push_back(at);
    }
    revealed = letterCount();
    changed();
}

void RichContent::setGlyphs(ControlGlyphs glyphs) {
    glyphs_ = std::move(glyphs);
    changed();
}

void RichContent::changed() {
    version_ = 0;
}

void RichContent::choosePicture(const MarkupSpan& span, InlinePicture& picture) {
    const Assets assets(resources_.assets);
    const std::string_view name = span.name;
    if (span.kind == MarkupSpan::Icon) {
        const std::size_t colon = std::min(name.find(':'), name.size());
        picture.frame = assets.frame(name.substr(0, colon), name.substr(std::min(colon + 1, name.size())));
    } else {
        if (resources_.input.bindings(name).empty())
            resources_.assets.warnings.add(
                concat("The markup names the action \"", name, "\", which is not bound"));
        picture.control = controlToShow(resources_.input, name);
        const std::string wanted = picture.control ? picture.control->name() : "Touch";
        for (const Frame frame :
             glyphs_.atlas.empty() ? std::vector<Frame>() : assets.frames(glyphs_.atlas)) {
            const std::string_view found = frame.name();
            if (found.substr(0, found.find('.')) == wanted) picture.frame = frame;
        }
    }

    const float em = face_->size();
    float width = pictureHeight * em;
    if (picture.frame != Frame()) {
        width *= picture.frame.size().x / std::max(picture.frame.size().y, 1e-3F);
    } else if (picture.control) {
        picture.label = capLabel(*picture.control);
        if (glyphs_.name && !picture.label.empty()) picture.label = glyphs_.name(*picture.control);
        smallFace_->arrange(picture.lettering, picture.label, false, false);
        width = std::max(width, picture.lettering.width + 0.5F * em);
    }
    picture.width = width + 2 * pictureMargin * em;
}

void RichContent::refresh() {
    const std::vector<MarkupSpan>& spans = markup_.spans_;
    const int version = resources_.assets.text.metrics.version();
    bool current = version_ == version;
    for (std::size_t i = 0; current && i < spans.size(); ++i) {
        current = spans[i].kind != MarkupSpan::Action ||
                  pictures_[i].control == controlToShow(resources_.input, spans[i].name);
    }
    if (current) return;

    version_ = version;
    face_.emplace(resources_.assets, style);
    // A font of pictures has no smaller size that looks right.
    smallFace_.emplace(resources_.assets,
                       face_->isBitmap()
                           ? style
                           : TextStyle{.size = style.size * labelSize, .bold = true, .font = style.font});
    Hasher key = Hasher().add("rich size", textHash, style.font, style.size, style.bold, style.wrapWidth,
                              style.maxLines, style.lineHeight);
    pictures_.assign(spans.size(), {});
    for (std::size_t i = 0; i < spans.size(); ++i) {
        const MarkupSpan& span = spans[i];
        if (span.kind != MarkupSpan::Letters) choosePicture(span, pictures_[i]);
        key.add(span.start, span.bold, span.wave || span.shake, span.name, pictures_[i].label,
                pictures_[i].frame.size());
    }
    layoutKey_ = key.value();
    layout_.arrange({text, breaks_, spans, pictures_}, style, *face_);
}

std::optional<Rect> RichContent::box(const NodeRecord& node) {
    refresh();
    const Hasher question = Hasher().add(layoutKey_);
    const std::uint64_t asked = Hasher(question).add(resources_.assets.fontsLoaded).value();
    if (sizeQuestion_ != asked) {
        // A measurement between ticks is not recorded, so the game must not get to see it later.
        sizeQuestion_ = resources_.journal.inTick() ? asked : 0;
        size_ = recordedSize(resources_.journal, question, [this] { return layout_.size(); });
    }
    return Rect::at(-(node.origin * size_), size_);
}

Vec2 RichContent::motionOf(const RichLayout::Cell& cell, Duration time) const {
    const MarkupSpan& span = *cell.span;
    if (!(span.wave || span.shake) || resources_.system.reducedMotion()) return {};
    const float em = face_->size();
    // Both repeat within a minute, so a float keeps its precision in a scene of any age.
    const auto seconds = static_cast<float>(std::fmod(time.count(), 60));
    Vec2 motion;
    if (span.wave) motion.y = sin(degrees(seconds * 420 - cell.corner.x / em * 70)) * waveHeight;
    if (span.shake) {
        const std::uint64_t noise = Hasher().add(cell.start, static_cast<int>(seconds * 24)).value();
        const Vec2 share{static_cast<float>(noise & 255), static_cast<float>(noise >> 8 & 255)};
        motion += (share / 127.5F - Vec2{1, 1}) * shakeReach;
    }
    return motion * em;
}

void RichContent::drawPicture(const Brush& brush, Vec2 corner, const InlinePicture& picture, Color color) {
    const float em = face_->size();
    const Vec2 middle = corner + Vec2{picture.width / 2, face_->middle()};
    const Rect box = Rect::around(middle, {picture.width - 2 * pictureMargin * em, pictureHeight * em});
    if (picture.frame != Frame())
        return Painter(brush).image(picture.frame, box, Color{255, 255, 255, color.a});
    paintControl(Painter(brush), box, picture.control, !picture.label.empty(), color);
    const Vec2 label = middle - Vec2{picture.lettering.width / 2, smallFace_->middle()};
    smallFace_->draw(brush, label, picture.lettering, false, {color});
}

void RichContent::drawCells(const Brush& brush, Vec2 corner, bool outlines) {
    const std::size_t shown =
        revealed < letterCount() ? letterStarts_[static_cast<std::size_t>(revealed)] : text.size();
    for (const RichLayout::Cell& cell : layout_.cells()) {
        if (cell.start >= shown && shown < text.size()) continue;
        const MarkupSpan& span = *cell.span;
        const Vec2 motion = motionOf(cell, brush.time);
        Vec2 at = corner + cell.corner + motion;
        TextInk ink{span.color ? modulate(*span.color, {255, 255, 255, style.color.a}) : style.color};
        if (span.kind != MarkupSpan::Letters) {
            const auto index = static_cast<std::size_t>(&span - markup_.spans_.data());
            if (!outlines) drawPicture(brush, at, pictures_[index], ink.color);
            continue;
        }

        const Lettering* lettering = &cell.lettering;
        if (!cell.ending && shown - cell.start < cell.text.size()) {
            face_->arrange(partial_, cell.text.substr(0, shown - cell.start), span.bold, cell.level == 1);
            if (cell.level == 1 && !face_->isBitmap()) at.x += cell.lettering.width - partial_.width;
            lettering = &partial_;
        }
        if (outlines) ink = {style.stroke, std::min(style.strokeWidth / face_->size(), 1.0F)};
        ink.gliding = motion != Vec2{};
        face_->draw(brush, at, *lettering, span.bold, ink);
    }
}

void RichContent::draw(const Brush& brush, const NodeRecord& node) {
    refresh();
    const Vec2 corner = -(node.origin * layout_.size());
    if (style.strokeWidth > 0) drawCells(brush, corner, true);
    drawCells(brush, corner, false);
}

} // namespace skiff::detail
