#include "platform/sdl/text_editor.hpp"

#include "core/letters.hpp"
#include "platform/unicode.hpp"

#include <skiff/core/strings.hpp>

#include <algorithm>

namespace skiff::platform {
namespace {

/// Keeps a stray paste from putting a whole file into a one-line field.
constexpr std::size_t maxTextBytes = 65536;

} // namespace

detail::Event TextEditor::state() const {
    return {.type = detail::Event::Edit, .code = static_cast<int>(caret_), .text = text_};
}

void TextEditor::start(std::string_view text, TextEntryKind kind) {
    if (!active_ || text != text_) caret_ = text.size();
    text_ = text;
    kind_ = kind;
    active_ = true;
}

void TextEditor::insert(std::string_view text) {
    std::string kept;
    while (!text.empty() && text_.size() + kept.size() < maxTextBytes) {
        const char32_t letter = popCodePoint(text);
        const bool fitsNumber = letter > 127 || (letter >= U'+' && letter <= U'9' && letter != U'/');
        if (letter >= U' ' && letter != 127 && (fitsNumber || !kind_.numeric)) appendCodePoint(kept, letter);
    }
    text_.insert(caret_, kept);
    caret_ += kept.size();
}

std::size_t TextEditor::stepped(bool forward, bool wholeWord) const {
    const std::string breaks = findBreaks(text_);
    // A word starts where a line may, which also serves scripts that have no spaces.
    const auto stops = [&](std::size_t place) {
        if (place == 0 || place == text_.size()) return true;
        if (!wholeWord || breaks[place] == NoBreak) return breaks[place] != NoBreak;
        const bool afterSpace = text_[place - 1] == ' ';
        const bool beforeSpace = text_[place] == ' ';
        if (afterSpace || beforeSpace) return forward ? !afterSpace : !beforeSpace;
        return breaks[place] == LineBreak;
    };
    std::size_t place = caret_;
    while (place != (forward ? text_.size() : 0)) {
        place = forward ? place + 1 : place - 1;
        if (stops(place)) break;
    }
    return place;
}

bool TextEditor::press(Key key, bool wholeWord) {
    switch (key) {
    case Key::Home: caret_ = 0; return true;
    case Key::End: caret_ = text_.size(); return true;
    case Key::Left:
    case Key::Right:
        caret_ = stepped((key == Key::Right) != detail::startsRightToLeft(text_), wholeWord);
        return true;
    case Key::Backspace:
    case Key::Delete: {
        const std::size_t other = stepped(key == Key::Delete, wholeWord);
        const std::size_t first = std::min(caret_, other);
        text_.erase(first, std::max(caret_, other) - first);
        caret_ = first;
        return true;
    }
    default: return false;
    }
}

} // namespace skiff::platform
