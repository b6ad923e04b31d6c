#pragma once

#include <skiff/core/function.hpp>
#include <skiff/core/text_argument.hpp>
#include <skiff/input/controls.hpp>
#include <skiff/nodes/text.hpp>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace skiff {

class Tween;

namespace detail {
class RichContent;

/// A stretch of markup with one look, which lasts until the next.
struct MarkupSpan {
    enum Kind : std::uint8_t { Letters, Icon, Action };

    /// In bytes of the plain text.
    std::size_t start = 0;
    Kind kind = Letters;
    /// The icon's or the action's.
    std::string name;
    std::optional<Color> color;
    bool bold = false;
    bool wave = false;
    bool shake = false;

    friend bool operator==(const MarkupSpan&, const MarkupSpan&) = default;
};
} // namespace detail

/// Text with tags, such as `Markup("[b]{name}[/b], press [action=jump]!", {{"name", player}})`.
///
/// | Tag | Shows |
/// |---|---|
/// | `[b]`, `[color=#ffc53d]`, `[wave]`, `[shake]` | what follows in that way, up to `[/b]` and so on |
/// | `[icon=key]`, `[icon=key:frame]` | an image, or a frame of an atlas |
/// | `[action=name]` | the action's key or button on the device in use |
/// | `[[` | a bracket |
///
/// Values are put in after the tags are read, so they stay text whatever they hold. A tag that is not
/// understood is shown as it is written, with a warning.
class Markup {
public:
    Markup() = default;
    explicit Markup(std::string_view source, std::initializer_list<TextArgument> values = {});

    /// Without the tags. Each icon and action is the character U+FFFC.
    std::string_view plainText() const { return text_; }

    friend bool operator==(const Markup&, const Markup&) = default;

private:
    friend class detail::RichContent;

    std::string text_;
    std::vector<detail::MarkupSpan> spans_;
    /// The first tag that was not understood.
    std::string mistake_;
};

/// How `[action=name]` shows a control, in place of Skiff's own key caps and buttons.
struct ControlGlyphs {
    /// An atlas whose frames have the names of `Control::name`, such as "PadSouth", and "Touch" for a tap.
    /// Controls that it lacks are drawn by Skiff.
    std::string atlas;
    /// What to write on a key cap, such as `Translations::controlName`.
    Function<std::string(Control)> name;
};

/// A `Text` that shows `Markup`, and can reveal it letter by letter. `setText` gives it a text with no tags.
class RichText : public Text {
public:
    /// Also shows all of it. Costs nothing, and changes nothing, if the markup is the same.
    void setMarkup(const Markup& markup) const;
    void setControlGlyphs(ControlGlyphs glyphs) const;

    /// How many characters a reader would count. An icon is one.
    int letterCount() const;
    /// How many of them show.
    int revealed() const;
    /// Shows only the first `letters`, each where it stands in the whole text.
    void setRevealed(int letters) const;
    /// Reveals the text from its start, like a typewriter. Await the tween, or `finish` it to skip. It also
    /// completes when the text changes.
    Tween type(float lettersPerSecond = 40) const;
};

} // namespace skiff
