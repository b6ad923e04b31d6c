#include "render/text_layout.hpp"

#include "platform/unicode.hpp"

#include <algorithm>
#include <limits>

namespace skiff::detail {
namespace {

constexpr std::string_view ellipsis = "…";
constexpr std::string_view softHyphen = "\u00ad";
constexpr float unlimitedWidth = std::numeric_limits<float>::infinity();

/// Gives out a paragraph line by line.
class Paragraph {
public:
    Paragraph(std::string_view text, TextMeasurer& measurer) : rest_(text), measurer_(measurer) {}

    bool done() const { return rest_.empty(); }

    /// The next line. If it is the `last` that may be shown, and more is left or `follows`, it ends in "…".
    TextLayout::Line takeLine(float limit, bool last, bool follows) {
        std::size_t length = fittingLength(limit);
        if (last && (follows || length < rest_.size()))
            return line(fittingLength(limit - measurer_.width(ellipsis)), ellipsis);

        std::string_view ending;
        for (std::size_t end = length; end > 0 && length < rest_.size(); --end) {
            if (breaks_[end] != platform::LineBreak) continue;
            const std::string_view hyphen = rest_.substr(0, end).ends_with(softHyphen) ? "-" : "";
            if (!hyphen.empty() && line(end, hyphen).width > limit) continue;
            length = end;
            ending = hyphen;
            break;
        }
        const TextLayout::Line taken = line(length, ending);
        while (length < rest_.size() && rest_[length] == ' ') ++length;
        rest_.remove_prefix(length);
        if (!breaks_.empty()) breaks_.remove_prefix(length);
        return taken;
    }

private:
    /// Spaces at a break take no room. Those that end a whole paragraph do, as a caret may follow them.
    TextLayout::Line line(std::size_t length, std::string_view ending = {}) const {
        const bool whole = breaks_.empty() && ending.empty();
        while (!whole && length > 0 && rest_[length - 1] == ' ') --length;
        const std::string_view text = rest_.substr(0, length);
        return {text, ending, measurer_.width(text) + measurer_.width(ending)};
    }

    std::size_t graphemeFrom(std::size_t place) const {
        while (place < rest_.size() && breaks_[place] == platform::NoBreak) ++place;
        return std::min(place, rest_.size());
    }

    /// The most graphemes that fit, and one at least. The step grows and then shrinks, so that the time
    /// depends on the length of the line alone.
    std::size_t fittingLength(float limit) {
        if (breaks_.empty()) {
            if (rest_.empty() || limit == unlimitedWidth || measurer_.width(rest_) <= limit)
                return rest_.size();
            breaks_ = measurer_.breaks(rest_);
        }
        std::size_t length = graphemeFrom(1);
        bool growing = true;
        for (std::size_t step = 32; step > 0 && length < rest_.size();) {
            const std::size_t tried = graphemeFrom(length + step);
            const bool fits = line(tried).width <= limit;
            if (fits) length = tried;
            growing = growing && fits;
            if (!fits || step > 1) step = growing ? step * 2 : step / 2;
        }
        return length;
    }

    std::string_view rest_;
    /// In step with `rest_`, once it has proved too wide.
    std::string_view breaks_;
    TextMeasurer& measurer_;
};

} // namespace

void TextLayout::arrange(std::string_view text, const TextStyle& style, bool rightToLeft,
                         TextMeasurer& measurer) {
    const bool atRight =
        style.align == Align::Right || style.align == (rightToLeft ? Align::Start : Align::End);
    alignment_ = style.align == Align::Center ? 0.5F : (atRight ? 1 : 0);
    // A limit taken from the text's own width must not wrap it through rounding.
    const float limit = style.wrapWidth > 0 ? style.wrapWidth * 1.0001F : unlimitedWidth;
    lines_.clear();
    width_ = 0;
    for (std::size_t at = 0; at <= text.size();) {
        std::size_t end = at;
        while (end < text.size() && text[end] != '\n' && text[end] != '\r') ++end;
        Paragraph paragraph(text.substr(at, end - at), measurer);
        at = end + (text.substr(end).starts_with("\r\n") ? 2 : 1);
        do {
            const bool last = std::ssize(lines_) + 1 == style.maxLines;
            lines_.push_back(paragraph.takeLine(limit, last, at <= text.size()));
            width_ = std::max(width_, lines_.back().width);
            if (last) return;
        } while (!paragraph.done());
    }
}

} // namespace skiff::detail
