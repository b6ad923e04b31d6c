// What a screen shows behind everything, while it loads, and when it cannot.

#include "kit/screen.hpp"
#include "kit/session.hpp"

#include <algorithm>

namespace kit {

using namespace skiff;

namespace {

constexpr int segments = 10;

void paintBar(const Painter& painter, float progress, const Theme& theme) {
    for (int i = 0; i < segments; ++i) {
        const auto index = static_cast<float>(i);
        const bool lit = progress * segments >= index + 1;
        painter.rectangle({(index - segments / 2.0F) * 22 + 2, 0, 18, 12},
                          {.fill = lit ? theme.accent : theme.text.withAlpha(0.12F), .cornerRadius = 3});
    }
}

} // namespace

void Screen::paintBackground(const Painter& painter) const {
    painter.rectangle(Rect::at({}, size()).grown(2), {.fill = dark() ? rgb(0x20274d) : rgb(0xf6f8ff),
                                                      .fillBottom = dark() ? night : rgb(0xe3e8fa)});
}

void Screen::loading(float progress) {
    if (!loadingView_.alive() && assets().has(segmentFont)) {
        loadingView_ = add.to(hud()).group();
        const Factory view = add.to(loadingView_);
        view.bitmapText({0, -20}, "LOADING", {.size = 48, .color = theme().text, .font = segmentFont});
        view.drawing({0, 24},
                     [this](const Painter& painter) { paintBar(painter, progress_.amount(), theme()); });
        // The widget is for screen readers; the segments show what it holds.
        const std::string name = translations_->has("kit.loading") ? tr("kit.loading") : "Loading";
        progress_ = ui_->column().progress(name, 0, {.hideText = true});
        progress_.setAlpha(0);
        if (session_->game != nullptr && assets().has("kit/icons")) {
            // A game that is cached opens at once, and a flash of this view would only distract.
            loadingView_.setAlpha(0);
            tween(loadingView_).alpha(1).delay(200ms).over(150ms);
        }
    }
    progress_.setAmount(progress);
    loadingView_.teleport(size() / 2);
}

void Screen::loadFailed(std::span<const Error> errors) {
    if (!translations_->has("kit.loadFailed") || !assets().has("kit/icons")) return Scene::loadFailed(errors);
    const auto leave = [this] {
        if (session_->home) go(session_->home);
    };
    const Panel dialog = ui_->dialog(tr("kit.loadFailed"), leave);
    dialog.label(tr("kit.loadFailed"), {.look = Look::Heading, .icon = icon("warning")});
    dialog.label(tr("kit.loadFailed.advice"));
    std::string details;
    for (const Error& error : errors.first(std::min<std::size_t>(errors.size(), 3)))
        details += concat(details.empty() ? "" : "\n", error.message);
    addDetails(dialog, details);
    footer_ = dialog.row();
    button(footer_, "back", "kit.back", leave);
    const auto retry = [this, dialog] {
        dialog.destroy();
        loader().retry();
    };
    button(footer_, "restart", "kit.retry", retry, Look::Primary);
}

} // namespace kit
