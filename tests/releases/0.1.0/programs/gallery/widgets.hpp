#pragma once

#include <skiff/skiff.hpp>
#include <skiff/ui/ui.hpp>

namespace gallery {
using namespace skiff;

/// Widgets lay themselves out, and work by mouse, touch, keyboard, gamepad and screen reader.
class Widgets : public Scene {
    void create() override {
        const Shape sun = add.circle({240, 120}, 110, {.fill = rgb(0xffc53d), .softness = 20});
        const Panel menu = use<Ui>().column({.filled = true, .padding = 16, .size = {320, 0}});
        menu.label("Weather", {.look = Look::Heading});
        menu.toggle("Sunshine", true, [sun](bool on) { sun.setVisible(on); });
        menu.slider("Brightness", {.amount = 1}, [sun](float amount) { sun.setAlpha(amount); });
        menu.button("Forecast", [this] { use<Ui>().toast("Fair winds"); }, {.look = Look::Primary});
    }
};

} // namespace gallery
