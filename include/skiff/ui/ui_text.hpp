#pragma once

#include <skiff/core/color.hpp>
#include <skiff/core/geometry.hpp>
#include <skiff/nodes/group.hpp>
#include <skiff/nodes/text.hpp>

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace skiff {

class UiElement;

namespace detail {
struct WidgetRecord;
} // namespace detail

/// The look of a widget's text. Its font is the theme's, or the skin's.
struct UiTextStyle {
    /// In screen units.
    float size = 17;
    bool bold = false;
    Color color = colors::white;
};

/// A text that a `UiElement` shows besides its title, such as a slider's value. It is measured only when it
/// or the theme changes. In an element that has a `content` group, it is in that.
class UiText {
public:
    explicit UiText(UiElement& owner) : owner_(owner) {}

    std::string_view text() const { return text_; }
    /// Whether its first letter runs from right to left.
    bool rightToLeft() const;
    /// Has the widgets laid out again, unless the text is the same.
    void setText(std::string_view text);

    /// Its size if it may be `width` wide.
    Vec2 measure(const UiTextStyle& style, float width = 1e6F);
    /// After `measure`: puts it in `fromStart`, at the start (0), in the middle (0.5) or at the end (1).
    void place(const Rect& fromStart, float align, Color color);
    /// After `measure`: how wide its first `bytes` are.
    float widthBefore(std::size_t bytes) const;

private:
    friend class UiElement;
    friend struct detail::WidgetRecord;

    /// Wraps it to `width` if it must, and makes it a little smaller sooner than break a word.
    void fit(float width);

    UiElement& owner_;
    std::string text_;
    Text node_;
    bool inSkinFont_ = false;
    /// Its size on one line, and what that was measured for.
    Vec2 lineSize_;
    UiTextStyle measuredStyle_;
    int measuredVersion_ = -1;
    Vec2 position_;
};

/// A line that the player edits with the host's own editor, which opens a phone's keyboard.
struct UiTextInput {
    /// Replaces the text, or the secret if it has one.
    void set(std::string_view newText);

    /// With a `secret`, this says only whether that is empty.
    std::string text;
    /// Give it a value to keep what is typed out of recordings. A replay does not know it, so only painting
    /// may depend on it or on the caret.
    std::optional<std::string> secret;
    /// In bytes.
    std::size_t caret = 0;
    /// Where the line shows, in the widget's coordinates.
    Rect area;
    /// As in `TextEntry`.
    bool numeric = false;
    int maxLength = 200;
};

} // namespace skiff
