#pragma once

#include <skiff/core/vec2.hpp>
#include <skiff/render/style.hpp>

#include <string_view>
#include <vector>

namespace skiff::detail {

/// What breaking lines needs to know about a text in some font.
class TextMeasurer {
public:
    virtual float width(std::string_view text) = 0;
    /// As `platform::findBreaks`; valid until the next call. It is asked only of a paragraph that is too
    /// wide.
    virtual std::string_view breaks(std::string_view paragraph) = 0;

protected:
    ~TextMeasurer() = default;
};

/// Text broken into lines. Reuse one, and laying out allocates nothing.
class TextLayout {
public:
    struct Line {
        std::string_view text;
        /// What follows it: an ellipsis, the hyphen of a divided word, or nothing.
        std::string_view ending;
        /// Of both.
        float width = 0;
    };

    /// The lines point into `text`.
    void arrange(std::string_view text, const TextStyle& style, bool rightToLeft, TextMeasurer& measurer);

    const std::vector<Line>& lines() const { return lines_; }
    /// The size of the box, if lines are `pitch` apart.
    Vec2 size(float pitch) const { return {width_, static_cast<float>(lines_.size()) * pitch}; }
    /// How far a line starts from the left edge.
    float indent(const Line& line) const { return (width_ - line.width) * alignment_; }

private:
    std::vector<Line> lines_;
    float width_ = 0;
    float alignment_ = 0;
};

} // namespace skiff::detail
