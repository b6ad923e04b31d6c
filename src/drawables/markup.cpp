#include <skiff/nodes/rich_text.hpp>

#include <charconv>

namespace skiff {
namespace {

using detail::MarkupSpan;

/// These keep the time in step with the length, whatever the text.
constexpr std::size_t longestTag = 200;
constexpr std::size_t deepestTags = 32;

/// "#rgb", "#rgba", "#rrggbb" or "#rrggbbaa".
std::optional<Color> parseMarkupColor(std::string_view text) {
    if (!text.starts_with('#')) return std::nullopt;
    text.remove_prefix(1);
    std::string digits;
    for (const char digit : text) digits.append(text.size() <= 4 ? 2 : 1, digit);
    if (digits.size() == 6) digits += "ff";
    std::uint32_t value = 0;
    const char* end = digits.data() + digits.size();
    if (digits.size() != 8 || std::from_chars(digits.data(), end, value, 16).ptr != end) return std::nullopt;
    Color color = rgb(value >> 8);
    color.a = static_cast<std::uint8_t>(value);
    return color;
}

/// The tags that are open. They may close in any order.
class OpenTags {
public:
    /// Returns false if it is no tag of a look, or closes none.
    bool apply(std::string_view name, std::optional<std::string> value) {
        if (name.starts_with('/') && !value) {
            for (auto tag = tags_.end(); tag != tags_.begin();) {
                if ((--tag)->name != name.substr(1)) continue;
                tags_.erase(tag);
                return true;
            }
            return false;
        }
        const std::optional<Color> color = name == "color" && value ? parseMarkupColor(*value) : std::nullopt;
        const bool known = color || (!value && (name == "b" || name == "wave" || name == "shake"));
        if (!known || tags_.size() == deepestTags) return false;
        tags_.push_back({name, color});
        return true;
    }

    MarkupSpan spanAt(std::size_t start) const {
        MarkupSpan span{.start = start};
        for (const Tag& tag : tags_) {
            if (tag.color) span.color = tag.color;
            span.bold = span.bold || tag.name == "b";
            span.wave = span.wave || tag.name == "wave";
            span.shake = span.shake || tag.name == "shake";
        }
        return span;
    }

private:
    struct Tag {
        std::string_view name;
        std::optional<Color> color;
    };

    std::vector<Tag> tags_;
};

} // namespace

Markup::Markup(std::string_view source, std::initializer_list<TextArgument> values) : spans_(1) {
    OpenTags open;
    const auto begin = [&]() -> MarkupSpan& {
        if (spans_.back().start == text_.size()) spans_.pop_back();
        return spans_.emplace_back(open.spanAt(text_.size()));
    };
    while (true) {
        const std::size_t bracket = source.find('[');
        text_ += detail::withArguments(source.substr(0, bracket), values);
        if (bracket == std::string_view::npos) break;
        source.remove_prefix(bracket + 1);
        if (source.starts_with('[')) {
            text_ += '[';
            source.remove_prefix(1);
            continue;
        }

        const std::size_t close = source.substr(0, longestTag).find(']');
        const bool closed = close != std::string_view::npos;
        const std::string_view tag = source.substr(0, closed ? close : 0);
        const std::string_view name = tag.substr(0, tag.find('='));
        std::optional<std::string> value;
        if (name != tag) value = detail::withArguments(tag.substr(name.size() + 1), values);
        if (value && (name == "icon" || name == "action")) {
            MarkupSpan& span = begin();
            span.kind = name == "icon" ? MarkupSpan::Icon : MarkupSpan::Action;
            span.name = std::move(*value);
            text_ += "\ufffc";
        } else if (!open.apply(name, std::move(value))) {
            if (mistake_.empty()) mistake_ = concat('[', tag, closed ? "]" : "");
            text_ += '[';
            continue;
        }
        begin();
        source.remove_prefix(close + 1);
    }
}

} // namespace skiff
