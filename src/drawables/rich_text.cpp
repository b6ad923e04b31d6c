#include "animation/animator.hpp"
#include "drawables/rich_content.hpp"

#include <skiff/nodes/factory.hpp>

#include <algorithm>

namespace skiff {
namespace {

detail::RichContent* richContentOf(const RichText& text) {
    auto* content = static_cast<detail::TextContent*>(detail::NodeStore::find(text).content());
    return content != nullptr ? content->rich() : nullptr;
}

} // namespace

RichText Factory::richText(Vec2 position, const Markup& markup, const TextStyle& style) const {
    const detail::NodeRef home = detail::NodeStore::find(parent_);
    if (!home) return {};
    auto content = std::make_unique<detail::RichContent>(detail::DrawableResources::of(home));
    const auto node =
        detail::TextContent::make(parent_, position, std::move(content), {}, style).as<RichText>();
    node.setMarkup(markup);
    return node;
}

void RichText::setMarkup(const Markup& markup) const {
    if (detail::RichContent* content = richContentOf(*this)) content->setMarkup(markup);
}

void RichText::setControlGlyphs(ControlGlyphs glyphs) const {
    if (detail::RichContent* content = richContentOf(*this)) content->setGlyphs(std::move(glyphs));
}

int RichText::letterCount() const {
    const detail::RichContent* content = richContentOf(*this);
    return content != nullptr ? content->letterCount() : 0;
}

int RichText::revealed() const {
    const detail::RichContent* content = richContentOf(*this);
    return content != nullptr ? content->revealed : 0;
}

void RichText::setRevealed(int letters) const {
    if (detail::RichContent* content = richContentOf(*this))
        content->revealed = std::clamp(letters, 0, content->letterCount());
}

Tween RichText::type(float lettersPerSecond) const {
    detail::RichContent* content = richContentOf(*this);
    if (content == nullptr) return {};
    content->stopTyping();
    content->revealed = 0;
    const auto count = static_cast<float>(content->letterCount());
    const Node node = *this;
    const auto reveal = [text = *this](float letters) { text.setRevealed(static_cast<int>(letters)); };
    return content->typing = detail::Animator::of(detail::NodeStore::find(node))
                                 .tweens.add({&node, 1})
                                 .number(0, count, reveal)
                                 .ease(Ease::Linear)
                                 .over(Duration(lettersPerSecond > 0 ? count / lettersPerSecond : 0));
}

} // namespace skiff
