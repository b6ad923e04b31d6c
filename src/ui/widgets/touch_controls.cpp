#include "ui/widgets/game_controls.hpp"

#include <skiff/platform/system.hpp>

namespace skiff {

Panel Ui::touchControls(const TouchControls& controls) {
    constexpr float buttonPoints = 64;
    constexpr int lingerTicks = 3 * ticksPerSecond;
    const Panel bottom = row({.gap = 0, .align = {0.5F, 1}, .grow = true, .mirror = false});
    Stage& stage = bottom.element()->stage();
    const float margin = 12 * bottom.element()->unitsPerPoint();

    if (!controls.leftStick.empty())
        bottom.stick(controls.leftStick, controls.leftStick).setTag("left stick");
    const Panel right = bottom.column({.gap = 0, .align = {1, 1}, .grow = true, .mirror = false});
    const Panel buttons = right.row({.padding = margin, .gap = margin, .align = {1, 0.5F}, .mirror = false});
    for (const TouchControls::Button& button : controls.buttons) {
        const WidgetStyle style{.icon = button.icon, .hideText = static_cast<bool>(button.icon)};
        detail::addHoldButton(buttons, button.text, button.action, style, buttonPoints).setTag(button.action);
    }
    if (!controls.rightStick.empty()) {
        const Panel corner = right.row({.align = {1, 1}, .mirror = false});
        corner.stick(controls.rightStick, controls.rightStick).setTag("right stick");
    }

    bottom.setVisible(stage.input().device() == Device::Touch);
    // One player may touch while another holds a gamepad, so they stay for a while after the last finger.
    stage.every(bottom, 0s, [&stage, bottom, left = 0]() mutable {
        const Input& input = stage.input();
        const bool touched = input.pointers().size() > 1;
        if (touched || left > 0) left = touched ? lingerTicks : left - 1;
        bottom.setVisible(input.device() == Device::Touch || left > 0);
    });
    return bottom;
}

} // namespace skiff
