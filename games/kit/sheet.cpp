#include "kit/sheet.hpp"

#include "kit/session.hpp"

namespace kit {

using namespace skiff;

namespace {

class FilledSheet final : public Sheet {
public:
    FilledSheet(std::string key, FillSheet fill) : key_(std::move(key)), fill_(std::move(fill)) {}

private:
    void build() override {
        const Parts parts = frame(tr(key_));
        fill_(*this, parts.body, parts.footer);
    }

    std::string key_;
    FillSheet fill_;
};

class HelpSheet final : public Sheet {
    void build() override {
        const Parts parts = frame(tr("kit.help"), true, squat() ? 640 : 480);
        for (const HelpTopic& topic : session().game->help)
            addTopic(parts.body, topic.icon, trForDevice(topic.key));
        if (input().device() != Device::Touch) addTopic(parts.body, "pause", trForDevice("kit.help.menus"));
        if (!squat()) button(parts.footer, "check", "kit.gotIt", [this] { close(); }, Look::Primary);
    }

    bool followsShape() const override { return true; }

    void addTopic(Panel body, std::string_view picture, std::string_view text) const {
        const Panel row = body.row({.gap = 12});
        const auto paint = [this, frame = icon(picture)](const Painter& painter, const Rect& area) {
            painter.rectangle(area, {.fill = theme().accent.withAlpha(0.18F), .cornerRadius = 12});
            painter.image(frame, area.grown(-10), lerp(theme().accent, theme().text, 0.25F));
        };
        row.picture({}, paint, {.size = {44, 44}});
        row.label(text, {.grow = true, .textSize = 16});
    }
};

} // namespace

void Sheet::preload(Loader& load) {
    Screen::preload(load);
    session().hint.setVisible(false);
    background_.destroy();
}

/// The new sheet takes this one's place. A light shade stays, so that the game does not flash up between
/// them.
void Sheet::cover(SceneFactory sheet) {
    overlay([sheet = std::move(sheet), depth = depth_ + 1] {
        std::unique_ptr<Scene> scene = sheet();
        static_cast<Sheet&>(*scene).depth_ = depth;
        return scene;
    });
    hud().setVisible(false);
    background_ = add.to(backdrop()).drawing({}, [this](const Painter& painter) {
        painter.rectangle(Rect::at({}, size()).grown(2), {.fill = theme().shade.withAlpha(0.35F)});
    });
}

void Sheet::resume() {
    hud().setVisible(true);
    background_.destroy();
}

Sheet::Parts Sheet::frame(std::string_view text, bool withHeader, float width) {
    const Panel dialog = ui().dialog(text, [this] { dismiss(); }, width);
    if (withHeader) {
        const Panel header = dialog.row();
        header.label(text, {.look = Look::Heading, .grow = true});
        header
            .button(tr("kit.close"), [this] { back(); },
                    {.look = Look::Quiet, .icon = icon("close"), .hideText = true})
            .setTag("kit.close");
    }
    const Panel body = dialog.column({.gap = 12, .align = {0.5F, 0}, .grow = true});
    footer_ = dialog.row();
    return {body, footer_};
}

void Screen::showSheet(std::string_view key, FillSheet fill) {
    cover(makeScene<FilledSheet>(std::string(key), std::move(fill)));
}

void Screen::showHelp() {
    if (session_->game != nullptr) cover(makeScene<HelpSheet>());
}

} // namespace kit
