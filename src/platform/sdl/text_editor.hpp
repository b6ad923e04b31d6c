#pragma once

#include "platform/host.hpp"

#include <skiff/input/controls.hpp>

#include <string>
#include <string_view>

namespace skiff::platform {

/// One line of text with a caret: what a browser's input element does for the web host.
class TextEditor {
public:
    bool active() const { return active_; }
    bool secret() const { return kind_.secret; }
    const std::string& text() const { return text_; }
    /// The text and caret as they are now.
    detail::Event state() const;

    /// Keeps the caret if the same text is being edited already, and else puts it at the end.
    void start(std::string_view text, TextEntryKind kind);
    void end() { active_ = false; }

    /// Leaves out control characters, and from a numeric line all ASCII but digits, signs and separators.
    void insert(std::string_view text);
    /// Moves or deletes by a grapheme, or by a word with `wholeWord`. Returns false for a key that does
    /// neither.
    bool press(Key key, bool wholeWord);

private:
    std::size_t stepped(bool forward, bool wholeWord) const;

    std::string text_;
    std::size_t caret_ = 0;
    TextEntryKind kind_;
    bool active_ = false;
};

} // namespace skiff::platform
