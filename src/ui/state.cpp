#include "ui/state.hpp"

#include <utility>

namespace skiff::detail {
namespace {

/// Ids leave room for a widget's parts in the low bits of the mirror's ids.
constexpr int widgetIdCount = 100'000;

/// An empty panel takes no room, not even a gap.
bool isEmptyPanel(const WidgetRecord& widget) {
    return widget.traits().holdsWidgets && widget.members.empty() && !widget.traits().modal &&
           !widget.style.grow && widget.style.size == Vec2{};
}

} // namespace

UiState::UiState(Stage& stage, Ui& owner)
    : stage(stage), owner(owner), shared(stage.shared<UiShared>()), translations(stage.use<Translations>()),
      root(stage.add.to(stage.hud()).group()), tooltips(*this), skinText(*this), mirror(*this) {
    root.setDepth(1e6F);
}

Widget UiState::add(std::unique_ptr<UiElement> element, WidgetRecord* parent, std::string_view text,
                    const WidgetStyle& style) {
    WidgetRecord& widget = *widgets.emplace_back(new WidgetRecord(*this, std::move(element), parent));
    const UiTraits& traits = widget.traits();
    widget.title.setText(text);
    widget.style = style;
    widget.madeInRebuild = rebuilding && !traits.transient;
    const bool replacing = widget.madeInRebuild && carriedOverUsed < carriedOver.size();
    if (replacing) {
        widget.id = carriedOver[carriedOverUsed].id;
        widget.scrolling.offset = carriedOver[carriedOverUsed++].scroll;
    } else {
        widget.id = shared.lastId = shared.lastId % widgetIdCount + 1;
    }

    if (parent != nullptr) {
        parent->ensureNodes();
        parent->members.push_back(widget.element.get());
    }
    widget.node = stage.add.to(parent != nullptr ? parent->content : root).group();
    widget.ensureNodes();
    if (traits.focusable || traits.gameControl) listenForPresses(widget);
    if (traits.modal) {
        widget.returnFocus = focus != nullptr ? focus->id : 0;
        setFocus(*this, nullptr);
        // Presses that began before it belong neither to it nor to what it covers.
        pressesStale = pressesStale || !replacing;
        if (!replacing) owner.dropSecondTap();
    }
    widget.element->create();
    return widget.handle();
}

void UiState::sweep() {
    if (editing != nullptr && !editing->showing()) editText(*this, nullptr);
    for (WidgetRecord** reference : {&focus, &menuFocus, &dragged}) {
        if (*reference != nullptr && !(*reference)->node.alive()) *reference = nullptr;
    }

    const std::size_t firstDestroyed = destroyed.size();
    int returnFocus = 0;
    std::size_t kept = 0;
    for (auto& widget : widgets) {
        if (widget->node.alive()) {
            widget->ensureNodes();
            const bool takesRoom = widget->node.visible() && !isEmptyPanel(*widget);
            if (std::exchange(widget->takesRoom, takesRoom) != takesRoom) layoutStale = true;
            widgets[kept++].swap(widget);
            continue;
        }
        layoutStale = true;
        if (widget->parent != nullptr) std::erase(widget->parent->members, widget->element.get());
        if (widget->traits().modal && !rebuilding) owner.dropSecondTap();
        if (returnFocus == 0) returnFocus = widget->returnFocus;
        destroyed.push_back(std::move(widget));
    }
    widgets.resize(kept);
    for (std::size_t i = firstDestroyed, end = destroyed.size(); i < end; ++i)
        destroyed[i]->element->onDestroy();
    if (returnFocus != 0 && focus == nullptr) setFocus(*this, find(returnFocus));
}

void UiState::rebuild(const Function<void()>& build) {
    sweep();
    const int focused = focus != nullptr ? focus->id : 0;
    const bool kept = keepsFocus();
    carriedOver.clear();
    carriedOverUsed = 0;
    for (const auto& widget : widgets) {
        if (!widget->madeInRebuild) continue;
        carriedOver.push_back({widget->id, widget->scrolling.offset});
        widget->node.destroy();
    }
    rebuilding = true;
    sweep();
    build();
    rebuilding = false;

    WidgetRecord* replacement = find(focused);
    if (replacement != nullptr && replacement->focusable() && kept == keepsFocus()) {
        focus = replacement;
        focusMoved = focusVisible;
    }
}

WidgetRecord* UiState::find(int id) const {
    for (const auto& widget : widgets) {
        if (widget->id == id && widget->node.alive()) return widget.get();
    }
    return nullptr;
}

WidgetRecord* UiState::dialog() const {
    WidgetRecord* front = nullptr;
    for (const auto& widget : widgets) {
        if (widget->traits().modal && widget->showing()) front = widget.get();
    }
    return front;
}

} // namespace skiff::detail
