#pragma once

#include "scene/node_store.hpp"

#include <skiff/nodes/text.hpp>

namespace skiff::detail {

/// What the two kinds of Text share.
struct TextContent : Content {
    /// Makes a node of `content` in `parent`.
    static Text make(Group parent, Vec2 position, std::unique_ptr<TextContent> content, std::string_view text,
                     const TextStyle& style);

    /// Called when the text or style has changed.
    virtual void changed() {}
    void hash(Hasher& hasher) const override { hasher.add(textHash); }

    std::string text;
    TextStyle style;
    std::uint64_t textHash = 0;
};

} // namespace skiff::detail
