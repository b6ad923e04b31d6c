#include "kit/play_screen.hpp"

#include "kit/session.hpp"
#include "kit/sheet.hpp"

namespace kit {

using namespace skiff;

class PlayScreen::PauseSheet final : public Sheet {
public:
    explicit PauseSheet(PlayScreen* play) : play_(play) {}

private:
    void build() override {
        const Panel body = frame(tr("kit.paused"), true, squat() ? 520 : 340).body;
        const Panel items = squat() ? body.row({.columns = 2}) : body.column();
        if (squat()) stretchButtonsIn(items);
        button(items, "play", "kit.resume", [this] { close(); }, Look::Primary);
        button(items, "restart", "kit.restart", [this] {
            close();
            play_->startOver();
        });
        play_->addPauseItems(*this, items);
        button(items, "help", "kit.help", [this] { showHelp(); });
        button(items, "settings", "kit.settings", [this] { showSettings(); });
        button(items, "home", "kit.exit", [this] { exit(); });
    }

    bool followsShape() const override { return true; }

    PlayScreen* play_;
};

void PlayScreen::preload(Loader& load) {
    Screen::preload(load);
    system().focusLost.on(*this, [this] {
        if (shape_ >= 0 && running() && !ui().busy()) pause();
    });
}

void PlayScreen::pause() {
    if (inFront() && !leaving_ && !std::exchange(pausing_, true)) overlay<PauseSheet>(this);
}

void PlayScreen::addBackButton(Panel bar) {
    iconButton(bar, "pause", "kit.pause", [this] { pause(); });
}

void PlayScreen::readShortcuts() {
    if (input().pressed(Key::Escape)) {
        back();
    } else if (input().pressed(Pad::Start)) {
        pause();
    }
}

} // namespace kit
