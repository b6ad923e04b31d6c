#include "drawables/rich_layout.hpp"

#include "core/letters.hpp"

#include <algorithm>
#include <functional>

namespace skiff::detail {

std::size_t RichLayout::startOf(std::string_view part) const {
    return static_cast<std::size_t>(part.data() - source_.text.data());
}

const InlinePicture& RichLayout::pictureOf(const MarkupSpan& span) const {
    return source_.pictures[static_cast<std::size_t>(&span - source_.spans.data())];
}

void RichLayout::forEachRun(std::string_view part,
                            const Function<void(const TextRun&, std::string_view)>& visit) const {
    for (auto next = std::ranges::upper_bound(runs_, startOf(part), {}, &TextRun::start); !part.empty();
         ++next) {
        const std::string_view shared =
            next == runs_.end() ? part : part.substr(0, next->start - startOf(part));
        visit(next[-1], shared);
        part.remove_prefix(shared.size());
        if (next == runs_.end()) break;
    }
}

float RichLayout::width(std::string_view text) {
    const std::less<const char*> before;
    const bool ending = before(text.data(), source_.text.data()) ||
                        !before(text.data(), source_.text.data() + source_.text.size());
    if (ending) return face_->width(text, false, rightToLeft_);
    float sum = 0;
    forEachRun(text, [&](const TextRun& run, std::string_view shared) {
        sum += run.span->kind == MarkupSpan::Letters ? face_->width(shared, run.span->bold, run.level == 1)
                                                     : pictureOf(*run.span).width;
    });
    return sum;
}

std::string_view RichLayout::breaks(std::string_view paragraph) {
    return source_.breaks.substr(startOf(paragraph), paragraph.size());
}

void RichLayout::addLine(const TextLayout::Line& line, Vec2 corner) {
    static const MarkupSpan plain;
    const auto first = static_cast<std::ptrdiff_t>(cells_.size());
    forEachRun(line.text, [this](const TextRun& run, std::string_view shared) {
        cells_.push_back({shared, startOf(shared), run.span, run.level});
    });
    if (!line.ending.empty())
        cells_.push_back({line.ending, startOf(line.text) + line.text.size() - (line.text.empty() ? 0 : 1),
                          &plain, rightToLeft_ ? 1 : 0, true});

    // Rule L2 of the bidirectional algorithm: reverse each stretch at a level or deeper, from the deepest up.
    // A bitmap font shows its glyphs in the order given.
    for (int level = face_->isBitmap() ? 0 : 2; level > 0; --level) {
        const auto deep = [level](const Cell& cell) { return cell.level >= level; };
        for (auto end = cells_.begin() + first; end != cells_.end();) {
            const auto start = std::find_if(end, cells_.end(), deep);
            end = std::find_if_not(start, cells_.end(), deep);
            std::reverse(start, end);
        }
    }
    for (Cell& cell : std::span(cells_.begin() + first, cells_.end())) {
        if (cell.span->kind == MarkupSpan::Letters) {
            face_->arrange(cell.lettering, cell.text, cell.span->bold, cell.level == 1);
        } else {
            cell.lettering.width = pictureOf(*cell.span).width;
        }
        cell.corner = corner;
        corner.x += cell.lettering.width;
    }
}

void RichLayout::arrange(const Source& source, const TextStyle& style, AnyFace& face) {
    source_ = source;
    face_ = &face;
    rightToLeft_ = startsRightToLeft(source.text);
    runs_ = splitIntoRuns(source.text, source.breaks, source.spans, rightToLeft_);
    lines_.arrange(source.text, style, rightToLeft_, *this);
    size_ = lines_.size(face.pitch());
    cells_.clear();
    float top = 0;
    for (const TextLayout::Line& line : lines_.lines()) {
        addLine(line, {lines_.indent(line), top});
        top += face.pitch();
    }
}

} // namespace skiff::detail
