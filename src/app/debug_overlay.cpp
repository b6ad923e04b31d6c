#include "app/debug_overlay.hpp"

#include "render/text_cache.hpp"

#include <skiff/core/strings.hpp>
#include <skiff/input/controls.hpp>
#include <skiff/render/painter.hpp>

#include <algorithm>

namespace skiff::detail {
namespace {

constexpr Rect graph{16, 34, 288, 40};
constexpr Rect seekBar{16, 128, 288, 24};
constexpr float frameBudget = 1000.0F / 60;
constexpr Color dim = rgb(0x2a3158);
constexpr Color bright = rgb(0x5b7cfa);

struct Button {
    DebugOverlay::Command command;
    Key key;
    std::string_view label;
};

constexpr std::array<Button, 5> buttons{{{DebugOverlay::Command::Pause, Key::F2, "Pause\nF2"},
                                         {DebugOverlay::Command::Step, Key::F3, "Step\nF3"},
                                         {DebugOverlay::Command::Slow, Key::F4, "Slow\nF4"},
                                         {DebugOverlay::Command::Save, Key::F8, "Save\nF8"},
                                         {DebugOverlay::Command::Close, Key::F9, "Close\nF9"}}};

Rect areaOf(const Button& button) {
    return {16 + 58.5F * static_cast<float>(&button - buttons.data()), 80, 54, 42};
}

} // namespace

std::optional<DebugOverlay::Command> DebugOverlay::read(const Event& event) {
    const bool pressed = open && event.type == Event::PointerDown && panel.contains(event.a);
    for (const Button& button : buttons) {
        const bool keyWorks = open || button.command >= Command::Save;
        if (event.type == Event::KeyDown && event.code == static_cast<int>(button.key) && keyWorks) {
            return event.a.x == 0 || button.command == Command::Step ? button.command : Command::None;
        }
        if (pressed && areaOf(button).contains(event.a)) return button.command;
    }
    if (!pressed) return std::nullopt;
    seekShare_ = (event.a.x - seekBar.x) / seekBar.width;
    return seekBar.contains(event.a) ? Command::Seek : Command::None;
}

void DebugOverlay::addFrameTime(float milliseconds) {
    frameTimes_[nextFrame_++ % frameTimes_.size()] = milliseconds;
}

void DebugOverlay::draw(const Brush& brush, const Status& status) const {
    const Painter painter(brush);
    const TextStyle style{.size = 12, .align = Align::Center, .wrapWidth = graph.width};
    const Color backing = rgb(0x12162b).withAlpha(0.9F);
    brush.fill(panel, backing);
    painter.text({graph.center().x, 21},
                 concat(fixed(std::ranges::max(frameTimes_), 1), " ms at worst, ", status.drawCalls,
                        " draws, ", status.nodes, " nodes"),
                 style);

    brush.fill(graph, dim);
    const float step = graph.width / static_cast<float>(frameTimes_.size());
    for (std::size_t age = 0; age < frameTimes_.size(); ++age) {
        const float share =
            std::min(frameTimes_[(nextFrame_ + age) % frameTimes_.size()] / frameBudget, 1.0F);
        const float height = std::max(share * graph.height, 1.0F);
        brush.fill({graph.x + step * static_cast<float>(age), graph.bottom() - height, step, height},
                   rgb(share < 1 ? 0x2fd3a0 : 0xff5c6c));
    }
    for (const Button& button : buttons) {
        const bool on =
            (button.command == Command::Pause && paused) || (button.command == Command::Slow && slow);
        brush.fill(areaOf(button), on ? bright : dim);
        painter.text(areaOf(button).center(), button.label, style);
    }

    std::string position = concat("Tick ", status.tick);
    if (status.replayTicks) {
        const float share =
            static_cast<float>(status.tick) / static_cast<float>(std::max(*status.replayTicks, 1));
        brush.fill(seekBar, dim);
        brush.fill({seekBar.x, seekBar.y, seekBar.width * share, seekBar.height}, bright);
        position += concat(" of ", *status.replayTicks, " (click to seek)");
    }
    painter.text(seekBar.center(), position, style);
    if (message.empty()) return;
    const Rect note{panel.x, panel.bottom(), panel.width, brush.context->text.measure(message, style).y + 12};
    brush.fill(note, backing);
    painter.text(note.center(), message, style);
}

} // namespace skiff::detail
