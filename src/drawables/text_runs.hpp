#pragma once

#include <skiff/nodes/rich_text.hpp>

#include <span>

namespace skiff::detail {

/// A stretch of rich text that has one look and one direction, and moves as one. It lasts until the next.
struct TextRun {
    std::size_t start;
    const MarkupSpan* span;
    /// As in Unicode's bidirectional algorithm: odd levels run from right to left.
    int level;
};

/// Cuts a text where its span or its direction changes, and between the letters that wave or shake unless
/// their script joins them. `breaks` is as `platform::findBreaks` gives it.
///
/// A browser keeps its bidirectional algorithm to itself, so this has the rules for letters, numbers and
/// neutrals only: it does not pair brackets, or follow embedding controls.
std::vector<TextRun> splitIntoRuns(std::string_view text, std::string_view breaks,
                                   std::span<const MarkupSpan> spans, bool rightToLeft);

} // namespace skiff::detail
