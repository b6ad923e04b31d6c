#include "drawables/resources.hpp"
#include "drawables/text_content.hpp"
#include "render/text_cache.hpp"
#include <skiff/nodes/factory.hpp>

namespace skiff {

using detail::NodeRecord;
using detail::NodeStore;
using detail::TextContent;

namespace {

/// Text that the host shapes. Hosts differ in its size, so a size that the game learns goes through the
/// journal.
class ShapedText final : public TextContent {
public:
    explicit ShapedText(detail::DrawableResources& resources) : resources_(resources) {}

    void draw(const detail::Brush& brush, const NodeRecord& node) override {
        const Vec2 size = liveSize();
        resources_.assets.text.draw(brush, -(size * node.origin), layout_, style);
    }

    std::optional<Rect> box(const NodeRecord& node) override {
        if (measuredWithFonts_ != resources_.assets.fontsLoaded) {
            // A measurement between ticks is not recorded, so the game must not get to see it later.
            if (resources_.journal.inTick()) measuredWithFonts_ = resources_.assets.fontsLoaded;
            const Hasher question = Hasher().add("size", text, style.font, style.size, style.bold,
                                                 style.wrapWidth, style.maxLines, style.lineHeight);
            size_ = recordedSize(resources_.journal, question, [this] { return liveSize(); });
        }
        return Rect::at(-(node.origin * size_), size_);
    }

    void changed() override {
        measuredWithFonts_ = -1;
        layout_.version = 0;
    }

private:
    /// The size in this host's fonts.
    Vec2 liveSize() {
        resources_.assets.text.refresh(layout_, text, style);
        return layout_.size;
    }

    detail::DrawableResources& resources_;
    detail::ShapedLayout layout_;
    Vec2 size_;
    int measuredWithFonts_ = -1;
};

TextContent* contentOf(const Text& text) {
    return static_cast<TextContent*>(NodeStore::find(text).content());
}

} // namespace

Vec2 detail::recordedSize(Journal& journal, const Hasher& question, const Function<Vec2()>& measure) {
    const std::string answer = journal.ask(question, [&measure](ByteWriter& out) {
        const Vec2 size = measure();
        out.real(size.x);
        out.real(size.y);
    });
    ByteReader in(answer);
    return Vec2{in.real(), in.real()};
}

void TextContent::setLetters(std::string_view plainText) {
    text = plainText;
    textHash = Hasher().add(std::string_view(text)).value();
}

void TextContent::replace(std::string_view plainText) {
    if (text == plainText) return;
    setLetters(plainText);
    changed();
}

Text TextContent::make(Group parent, Vec2 position, std::unique_ptr<TextContent> content,
                       std::string_view text, const TextStyle& style) {
    const auto node = NodeStore::create(parent, Text::kind, position, std::move(content)).as<Text>();
    node.setStyle(style);
    node.setText(text);
    return node;
}

Text Factory::text(Vec2 position, std::string_view text, const TextStyle& style) const {
    const detail::NodeRef home = NodeStore::find(parent_);
    if (!home) return {};
    return TextContent::make(parent_, position,
                             std::make_unique<ShapedText>(detail::DrawableResources::of(home)), text, style);
}

std::string_view Text::text() const {
    const TextContent* content = contentOf(*this);
    return content != nullptr ? std::string_view(content->text) : std::string_view();
}

void Text::setText(std::string_view text) const {
    if (TextContent* content = contentOf(*this)) content->replace(text);
}

TextStyle Text::style() const {
    const TextContent* content = contentOf(*this);
    return content != nullptr ? content->style : TextStyle{};
}

void Text::setStyle(const TextStyle& style) const {
    TextContent* content = contentOf(*this);
    if (content == nullptr || content->style == style) return;
    content->style = style;
    content->changed();
}

} // namespace skiff
