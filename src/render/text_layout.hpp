#pragma once

#include <skiff/core/vec2.hpp>
#include <skiff/render/style.hpp>

#include <string>
#include <string_view>
#include <vector>

namespace skiff::detail {

/// Gives the width of a piece of text in some font.
class TextMeasurer {
public:
    virtual float width(std::string_view text) = 0;

protected:
    ~TextMeasurer() = default;
};

/// Text broken into lines. Reuse one, and laying out allocates nothing.
class TextLayout {
public:
    struct Line {
        std::string_view text;
        float width;
    };

    /// The lines point into `text` and into this layout.
    void arrange(std::string_view text, const TextStyle& style, TextMeasurer& measurer);

    const std::vector<Line>& lines() const { return lines_; }
    /// The width of the widest line.
    float width() const { return width_; }
    /// How far a line starts from the left edge.
    float indent(const Line& line) const { return (width_ - line.width) * alignment_; }
    /// Whether the first letter that has a direction runs from right to left.
    bool rightToLeft() const { return rightToLeft_; }

private:
    void shortenLastLine(float limit, TextMeasurer& measurer);

    std::vector<Line> lines_;
    std::string shortened_;
    float width_ = 0;
    float alignment_ = 0;
    bool rightToLeft_ = false;
};

} // namespace skiff::detail
