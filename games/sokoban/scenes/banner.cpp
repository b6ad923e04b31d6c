#include "sokoban/scenes/banner.hpp"

#include "kit/screen.hpp"

#include <skiff/platform/system.hpp>

#include <algorithm>

namespace sokoban {

namespace {

/// On a phone that is held sideways, it stands beside the board.
constexpr float widthBeside = 196;

} // namespace

skiff::Rect Banner::roomLeftIn(skiff::Rect area) const {
    if (!screen_.squat())
        return {area.x, area.y, area.width, area.height - (area.width < 420 ? 92.0F : 72.0F)};
    if (!screen_.use<skiff::Translations>().rightToLeft()) area.x += widthBeside;
    area.width -= widthBeside;
    return area;
}

void Banner::build() {
    const bool beside = screen_.squat();
    const float width = beside ? widthBeside : std::min(screen_.ui().freeArea().width - 8, 488.0F);
    bar_ = screen_.ui().column(
        {.padding = 4, .size = {width, 0}, .anchor = beside ? skiff::Vec2{0, 0.5F} : skiff::Vec2{0.5F, 1}});
    const skiff::PanelStyle plate{.filled = true, .padding = 8};
    const skiff::Panel card = beside ? bar_.column(plate) : bar_.row(plate);
    const skiff::Panel text = card.column({.padding = 4, .gap = 4, .grow = !beside});
    label_ = text.label("", {.textSize = beside || width < 400 ? 14.0F : 15.0F});
    label_.setTag("banner");
    progress_ = text.progress(screen_.tr("sokoban.thinking"), 0, {.hideText = true});
    // The handler may replace the message, and with it itself.
    button_ = card.button("", [this] { Message(message_).onPress(); },
                          {.look = skiff::Look::Primary, .hideText = true});
    button_.setTag("banner.button");
    refresh();
}

void Banner::show(Message message) {
    if (message.text != message_.text) screen_.system().announce(message.text);
    message_ = std::move(message);
    thinking_ = false;
    refresh();
}

void Banner::showThinking(skiff::Function<void()> onCancel) {
    show({"hint", screen_.tr("sokoban.thinking"), "close", "kit.cancel", std::move(onCancel)});
    thinking_ = true;
    progress_.setAmount(0);
    refresh();
}

void Banner::showProgress(const Solver::Progress& progress) const {
    // The packing done says how near an answer is; the steps keep the bar alive while that stands still.
    const float ticks = static_cast<float>(progress.steps) / Solver::stepsPerTick;
    progress_.setAmount(0.5F * progress.packed + 0.5F * ticks / (ticks + 240));
}

void Banner::hide() {
    if (message_.text.empty()) return;
    message_ = {};
    refresh();
}

void Banner::refresh() const {
    if (!bar_.alive()) return;
    bar_.setVisible(!message_.text.empty());
    label_.setText(message_.text);
    label_.setIcon(screen_.icon(message_.icon));
    progress_.setVisible(thinking_);
    button_.setVisible(message_.buttonKey != nullptr);
    if (message_.buttonKey == nullptr) return;
    button_.setText(screen_.tr(message_.buttonKey));
    button_.setIcon(screen_.icon(message_.buttonIcon));
}

} // namespace sokoban
