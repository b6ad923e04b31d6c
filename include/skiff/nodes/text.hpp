#pragma once

#include <skiff/nodes/node.hpp>

#include <string_view>

namespace skiff {

/// A node that shows UTF-8 text in any script, or in a bitmap font. "\n", "\r\n" or "\r" starts a new line.
class Text : public Node {
public:
    /// \cond
    static constinit inline detail::NodeKind kind;
    /// \endcond

    std::string_view text() const;
    /// Costs nothing if the text is the same.
    void setText(std::string_view text) const;
    TextStyle style() const;
    void setStyle(const TextStyle& style) const;
};

} // namespace skiff
