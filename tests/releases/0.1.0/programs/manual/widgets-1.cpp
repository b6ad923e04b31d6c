#include <skiff/skiff.hpp>
#include <skiff/ui/ui.hpp>

using namespace skiff;

class Options : public Scene {
    void create() override {
        const Panel menu = use<Ui>().column({.filled = true, .padding = 16, .size = {320, 0}});
        menu.label("Options", {.look = Look::Heading});
        menu.slider("Volume", {.amount = audio().soundVolume()}, [this](float v) { audio().setSoundVolume(v); });
        menu.toggle("Full screen", false, [this](bool on) { system().setFullscreen(on); });
        menu.button("Done", [this] { close(); }, {.look = Look::Primary});
        menu.focus();
    }
};
