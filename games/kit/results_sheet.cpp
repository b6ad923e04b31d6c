#include "kit/play_screen.hpp"
#include "kit/session.hpp"
#include "kit/sheet.hpp"

#include <array>

namespace kit {

using namespace skiff;

namespace {

class ResultsSheet final : public Sheet {
public:
    explicit ResultsSheet(Results results) : results_(std::move(results)) {}

private:
    void create() override {
        // It takes the presses that land too early, and so their releases too.
        const Group shield = add.to(hud()).group();
        shield.setSize({1e5F, 1e5F});
        shield.setDepth(3e6F);
        shield.onPointer([](const PointerEvent&) {});
        after(shield, 600ms, [this, shield] {
            shield.destroy();
            seen_ = true;
        });
        if (results_.won && !reducedMotion()) throwConfetti();
        // A win is progress worth keeping, and its results are a pause in play.
        offersExport_ = results_.won && saves().evictable() && Settings::firstTime(*this, evictableKey);
        if (offersExport_) system().announce(tr(evictableKey));
    }

    void build() override {
        const Parts parts = frame(results_.heading, false, squat() ? 600 : 380);
        addHeading(parts.body);
        if (!results_.note.empty())
            parts.body.label(results_.note, {.look = Look::Quiet, .align = Align::Center});
        addFigures(parts.body);
        // Outside the body, which may scroll it out of sight.
        const Panel lines = parts.footer.column({.grow = true});
        if (offersExport_) addExportOffer(lines);
        addButtons(lines);
        shown_ = true;
    }

    bool followsShape() const override { return true; }

    /// A stray tap beside results that cannot be closed must not leave the game.
    void dismiss() override {
        if (results_.closable || input().device() >= Device::Keyboard) back();
    }

    void back() override {
        if (!seen_) return;
        if (results_.closable) {
            close();
        } else {
            exit();
        }
    }

    void addHeading(Panel body) {
        const bool small = size().y < 560;
        const Panel header = body.row({.gap = 0, .align = {0.5F, 0}});
        const bool awarded = results_.stars >= 0 || results_.won;
        // The close button's twin keeps what lies between them centred.
        if (results_.closable) header.picture({}, {}, {.size = {48, 1}});
        const Panel top = squat() ? header.row({.gap = 16, .grow = true}) : header.column({.grow = true});
        if (results_.closable) {
            header
                .button(tr("kit.lookAtBoard"), [this] { back(); },
                        {.look = Look::Quiet, .icon = icon("close"), .hideText = true})
                .setTag("kit.close");
        }
        if (awarded) addAward(top, small || size().x < 380 ? 0.7F : 1);
        (squat() || !awarded ? top : body)
            .label(results_.heading,
                   {.look = Look::Heading, .align = Align::Center, .textSize = small ? 24.0F : 28.0F});
    }

    void addAward(Panel in, float scale) {
        const bool starred = results_.stars >= 0;
        const Vec2 room = Vec2{starred ? 208.0F : 80.0F, 84} * scale;
        const std::string text = starred ? tr("kit.stars", {{"count", results_.stars}}) : "";
        const Group art = add.to(in.picture(text, {}, {.size = room})).group(room / 2);
        art.setScale(scale);
        if (!starred) return popIn(add.to(art).sprite({}, icon("art/trophy")), 0);
        for (int i = 0; i < 3; ++i) {
            const auto side = static_cast<float>(i - 1);
            const Group place = add.to(art).group({side * 70, i == 1 ? -4.0F : 10.0F});
            place.setRotation(degrees(side * 12));
            place.setScale(i == 1 ? 1.05F : 0.82F);
            add.to(place).sprite({}, icon("art/star-slot")).setTint(theme().sunken);
            if (i < results_.stars) popIn(add.to(place).sprite({}, icon("art/star")), i);
        }
    }

    void popIn(Node award, int order) {
        if (shown_ || reducedMotion()) return;
        const Duration delay = 200ms + 220ms * order;
        award.setScale(0);
        tween(award).scale(1).delay(delay).over(380ms).ease(Ease::BackOut);
        after(award, delay,
              [this, order] { sound("star", {.pitch = 1 + 0.125F * static_cast<float>(order)}); });
    }

    void addFigures(Panel body) {
        const auto count = static_cast<int>(results_.figures.size());
        const int most = squat() ? 5 : 3;
        const int rows = (count + most - 1) / most;
        const Panel grid = body.row({.columns = rows > 0 ? (count + rows - 1) / rows : 1});
        for (const Results::Figure& figure : results_.figures) {
            const Panel cell = grid.column({.padding = 8, .gap = 0, .align = {0.5F, 0}, .grow = true});
            const auto plate = [this, cell, record = figure.record](const Painter& painter) {
                painter.rectangle(Rect::at({}, cell.size()), {.fill = theme().sunken,
                                                              .stroke = gold,
                                                              .strokeWidth = record ? 2.0F : 0.0F,
                                                              .cornerRadius = 14});
            };
            add.to(cell).drawing({}, plate).setDepth(-1);
            cell.label(figure.label, {.look = Look::Quiet, .align = Align::Center, .textSize = 13});
            cell.label(figure.value, {.look = Look::Primary, .align = Align::Center, .textSize = 21});
            if (!figure.record) continue;
            cell.label(tr("kit.record"), {.look = Look::Primary,

                                          .align = Align::Center,
                                          .textSize = 12,
                                          .color = dark() ? gold : rgb(0x8f5a00)});
        }
    }

    void addExportOffer(Panel lines) {
        const Panel offer = lines.row({.padding = squat() ? 4.0F : 10.0F, .gap = 10});
        const auto plate = [this, offer](const Painter& painter) {
            painter.rectangle(Rect::at({}, offer.size()),
                              {.fill = dark() ? theme().sunken : gold.withAlpha(0.18F),
                               .stroke = gold.withAlpha(0.45F),
                               .strokeWidth = 1,
                               .cornerRadius = 14});
        };
        add.to(offer).drawing({}, plate).setDepth(-1);
        if (squat()) offer.picture({}, {}, {.size = {1, 1}});
        offer.label(tr(evictableKey), {.grow = true, .textSize = 13});
        offer.button(tr("kit.export"), [this] { exportProgress(*this); }, {.textSize = 15})
            .setTag("kit.export");
    }

    /// The main button and the extras get a line to themselves, where there is height for that.
    void addButtons(Panel lines) {
        Panel line = lines.row();
        for (const Results::Button& each : results_.buttons) {
            const bool main = &each == results_.buttons.data();
            const auto press = [this, &each] {
                if (!seen_) return;
                close();
                if (each.onPress) each.onPress();
            };
            line.button(each.text, press,
                        {.look = main ? Look::Primary : Look::Normal, .icon = icon(each.icon), .grow = true});
            if (!main) continue;
            for (const Results::Extra& extra : results_.extras) {
                iconButton(line, extra.icon, extra.key, [this, &extra] {
                    if (seen_) extra.onPress(*this);
                });
            }
            if (!squat()) line = lines.row();
        }
        const auto leave = [this] {
            if (seen_) exit();
        };
        line.button(tr("kit.exit"), leave, {.icon = icon("home"), .grow = true}).setTag("kit.exit");
    }

    void throwConfetti() {
        const Emitter confetti = add.to(hud()).emitter({}, {.frame = icon("stop"),
                                                            .capacity = 120,
                                                            .life = {1.2s, 2.2s},
                                                            .speed = {220, 720},
                                                            .direction = {200_deg, 340_deg},
                                                            .gravity = {0, 620},
                                                            .drag = 0.75F,
                                                            .rotation = {0_deg, 360_deg},
                                                            .spin = {degrees(-500), 500_deg},
                                                            .scale = {0.4F, 0.8F}});
        confetti.setDepth(2e6F);
        for (const Color color : std::array{gold, coral, mint, indigo, aqua}) {
            confetti.burst(24, size() * Vec2{0.5F, 0.32F}, color);
        }
    }

    Results results_;
    bool shown_ = false;
    bool seen_ = false;
    bool offersExport_ = false;
};

} // namespace

void PlayScreen::showResults(Results results) {
    shownHint_.destroy();
    overlay<ResultsSheet>(std::move(results));
}

} // namespace kit
