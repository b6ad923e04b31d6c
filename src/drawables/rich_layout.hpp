#pragma once

#include "drawables/lettering.hpp"
#include "drawables/text_runs.hpp"

namespace skiff::detail {

/// What an icon or an action shows.
struct InlinePicture {
    /// If it has none, it is a control that Skiff draws.
    Frame frame;
    std::optional<Control> control;
    std::string label;
    Lettering lettering;
    /// With a margin on each side.
    float width = 0;
};

/// Rich text, broken into lines and placed.
class RichLayout final : TextMeasurer {
public:
    /// The part of a run that is on one line.
    struct Cell {
        std::string_view text;
        /// How much of the text must be revealed for it to begin to show, in bytes.
        std::size_t start;
        const MarkupSpan* span;
        int level;
        /// It is an ellipsis or a hyphen, which the text itself lacks.
        bool ending = false;
        /// The top-left of its part of the line.
        Vec2 corner;
        Lettering lettering;
    };

    /// What is laid out. All must last as long as the cells.
    struct Source {
        std::string_view text;
        std::string_view breaks;
        std::span<const MarkupSpan> spans;
        /// In step with `spans`.
        std::span<const InlinePicture> pictures;
    };

    void arrange(const Source& source, const TextStyle& style, AnyFace& face);

    const std::vector<Cell>& cells() const { return cells_; }
    Vec2 size() const { return size_; }

private:
    float width(std::string_view text) override;
    std::string_view breaks(std::string_view paragraph) override;
    /// Calls `visit` with each run that a part of the text touches, and what they share.
    void forEachRun(std::string_view part,
                    const Function<void(const TextRun&, std::string_view)>& visit) const;
    std::size_t startOf(std::string_view part) const;
    const InlinePicture& pictureOf(const MarkupSpan& span) const;
    void addLine(const TextLayout::Line& line, Vec2 corner);

    Source source_;
    AnyFace* face_ = nullptr;
    bool rightToLeft_ = false;
    std::vector<TextRun> runs_;
    TextLayout lines_;
    std::vector<Cell> cells_;
    Vec2 size_;
};

} // namespace skiff::detail
