#pragma once

#include "scene/node_store.hpp"

#include <skiff/nodes/text.hpp>

namespace skiff::detail {

class Journal;
class RichContent;

/// What the kinds of Text share.
struct TextContent : Content {
    /// Makes a node of `content` in `parent`.
    static Text make(Group parent, Vec2 position, std::unique_ptr<TextContent> content, std::string_view text,
                     const TextStyle& style);

    /// As `Text::setText`.
    virtual void replace(std::string_view plainText);
    /// Called when the text or style has changed.
    virtual void changed() = 0;
    virtual RichContent* rich() { return nullptr; }
    void hash(Hasher& hasher) const override { hasher.add(textHash); }

    std::string text;
    TextStyle style;
    std::uint64_t textHash = 0;

protected:
    void setLetters(std::string_view plainText);
};

/// The size of a text in the host's fonts, as an answer in the journal.
Vec2 recordedSize(Journal& journal, const Hasher& question, const Function<Vec2()>& measure);

} // namespace skiff::detail
