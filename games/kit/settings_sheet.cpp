#include "kit/session.hpp"
#include "kit/sheet.hpp"
#include "kit/transfer.hpp"

#include <algorithm>
#include <array>

namespace kit {

using namespace skiff;

namespace {

/// The values that are saved. The first follows the system.
constexpr std::array<std::string_view, 3> themes{"", "light", "dark"};
constexpr std::array<std::string_view, 6> languages{"", "en", "ru", "pl", "ar", "fa"};

class SettingsSheet final : public Sheet {
    void create() override {
        system().fileOpened.on(*this, [this](const Result<File>& file) {
            if (inFront()) offerImport(*this, file, [this] { report(tr("kit.imported")); });
        });
    }

    void update() override {
        if (!languageBefore_ || loader().busy() || time() < languageChosenAt_ + 100ms) return;
        const Json before = *std::exchange(languageBefore_, std::nullopt);
        const std::string_view inUse = use<Translations>().language();
        if (loader().errors().empty() || inUse != shownLanguage_ || settings()["language"].text() == inUse)
            return;
        settings().set(*this, "language", before);
        toast(tr("kit.languageFailed"), "warning");
        rebuild();
    }

    void build() override {
        const Panel body = frame(tr("kit.settings"), true, 440).body;
        addVolume(body, "sound", "kit.sound", settings().soundVolume());
        addVolume(body, "music", "kit.music", settings().musicVolume());
        if (session().game != nullptr) addOptions(body, *session().game);
        addDisplay(body);
        if (session().game != nullptr && !session().game->actions.empty()) addControls(body, *session().game);
        addProgress(body);
    }

    void back() override {
        if (changedGame_) session().changed.emit();
        close();
    }

    Settings& settings() const { return session().settings; }

    void addSection(Panel body, std::string_view key) const {
        const auto rule = [this](const Painter& painter, const Rect& area) {
            painter.rectangle({0, area.height - 1, area.width, 1}, {.fill = theme().muted.withAlpha(0.25F)});
        };
        body.picture({}, rule, {.size = {0, 5}});
        body.label(tr(key), {.look = Look::Heading, .textSize = 15, .color = theme().muted});
    }

    void addVolume(Panel body, const char* name, std::string_view key, float volume) {
        const auto change = [this, name](float amount) { settings().set(*this, name, amount); };
        body.slider(tr(key), {.amount = volume}, change, {.icon = icon(name)}).setTag(key);
    }

    void addOptions(Panel body, const GameInfo& game) {
        for (const Option& each : game.options) {
            const auto change = [this, name = each.name](bool on) {
                settings().set(*this, name, on);
                changedGame_ = true;
            };
            body.toggle(tr(each.name), option(each.name), change).setTag(each.name);
        }
    }

    void addChoice(Panel body, const char* name, std::span<const std::string_view> values,
                   const std::vector<std::string>& labels, std::string_view picture) {
        const auto saved = std::ranges::find(values, settings()[name].text());
        const auto change = [this, name, values](int index) {
            if (values.data() == languages.data()) {
                if (!languageBefore_) languageBefore_ = settings()[name];
                shownLanguage_ = use<Translations>().language();
                languageChosenAt_ = time();
            }
            settings().set(*this, name, values[static_cast<std::size_t>(index)]);
            // Choosing a language again tries once more if it could not be fetched.
            if (!loader().errors().empty()) loader().retry();
            session().changed.emit();
        };
        const std::string key = concat("kit.choice.", name);
        const auto selected = static_cast<int>(saved == values.end() ? 0 : saved - values.begin());
        body.choice(tr(key), labels, selected, change, {.icon = icon(picture)}).setTag(key);
    }

    void addDisplay(Panel body) {
        addSection(body, "kit.display");
        addChoice(body, "theme", themes, {tr("kit.auto"), tr("kit.light"), tr("kit.dark")},
                  dark() ? "moon" : "sun");
        addChoice(body, "language", languages,
                  {tr("kit.auto"), "English", "Русский", "Polski", "العربية", "فارسی"}, "globe");
        const auto reduce = [this](bool on) {
            settings().set(*this, "reducedMotion", on == system().prefersReducedMotion() ? Json() : Json(on));
            session().changed.emit();
        };
        body.toggle(tr("kit.reducedMotion"), reducedMotion(), reduce, {.icon = icon("leaf")})
            .setTag("kit.reducedMotion");
        if (!system().canFullscreen()) return;
        const auto enlarge = [this](bool on) {
            system().setFullscreen(on);
            // A browser that refuses says nothing, and the switch must go back.
            after(*this, 1s, [this] { rebuild(); });
        };
        body.toggle(tr("kit.fullscreen"), system().fullscreen(), enlarge, {.icon = icon("fit")})
            .setTag("kit.fullscreen");
    }

    void addControls(Panel body, const GameInfo& game) {
        addSection(body, "kit.controls");
        const Panel keys = body.column({.gap = 0});
        for (const Action& action : game.actions) {
            const auto change = [this, &game, name = action.name](Control control) {
                const Bindings bindings = Settings::bindingsOf(*this, game);
                const Json before = bindings.chosen();
                const std::string loser = bindings.rebind(name, control);
                changedGame_ = true;
                if (!loser.empty() || rebound_) rebuild();
                rebound_.reset();
                if (loser.empty()) return;
                const std::string taken = use<Translations>().controlName(control);
                noteRebinding(name, tr("kit.keyTaken", {{"key", taken}, {"action", tr(loser)}}), before);
            };
            keys.keyBinder(tr(action.name), action.name, change).setTag(action.name);
            addRebindingNote(keys, game, action.name);
        }
        button(body, "restart", "kit.resetControls", [this, &game] {
            const Bindings bindings = Settings::bindingsOf(*this, game);
            noteRebinding({}, tr("kit.controlsReset"), bindings.chosen());
            bindings.reset();
            session().changed.emit();
        });
        addRebindingNote(body, game, {});
    }

    void noteRebinding(std::string_view action, std::string text, const Json& before) {
        system().announce(text);
        rebound_ = {action, std::move(text), before};
    }

    void addRebindingNote(Panel in, const GameInfo& game, std::string_view action) {
        if (!rebound_ || rebound_->action != action) return;
        const Panel row = in.row();
        row.label(rebound_->text, {.icon = icon("warning"), .grow = true, .textSize = 14});
        const auto undo = [this, &game] {
            Settings::bindingsOf(*this, game).restore(std::exchange(rebound_, std::nullopt)->before);
            session().changed.emit();
        };
        row.button(tr("kit.undo"), undo, {.textSize = 15}).setTag("kit.undoRebinding");
    }

    void addProgress(Panel body) {
        addSection(body, "kit.progress");
        if (saves().evictable()) body.label(tr(evictableKey), {.look = Look::Quiet, .textSize = 14});
        const Panel row = body.row();
        const auto save = [this] { exportProgress(*this); };
        const auto pick = [this] { system().pickFile(".txt"); };
        row.button(tr("kit.export"), save, {.icon = icon("export"), .grow = true}).setTag("kit.export");
        row.button(tr("kit.import"), pick, {.icon = icon("import"), .grow = true}).setTag("kit.import");
        if (canUndoImport(*this)) {
            button(body, "undo", "kit.undoImport", [this] {
                const Result<> undone = undoImport(*this);
                if (undone) return report(tr("kit.importUndone"));
                showProblem("kit.undoImport", causeOf(undone.error(), "kit.error.noRoom"),
                            undone.error().message);
            });
        }
        button(body, "record", "kit.saveRecording", [this] { system().saveRecording(); });
        const std::string about = concat(tr("kit.saveRecording.about"), ' ', system().describeRecording());
        body.label(about, {.look = Look::Quiet, .textSize = 14});
    }

    /// Records may have changed that the screens show.
    void report(std::string_view text) {
        toast(text, "check");
        session().changed.emit();
    }

    /// A change of controls that took one from another action, or all of them, and how to take it back.
    struct Rebinding {
        /// The action whose row it is told under; empty for the reset.
        std::string_view action;
        std::string text;
        Json before;
    };

    std::optional<Rebinding> rebound_;
    /// While a language is on its way: the setting to go back to if it does not come.
    std::optional<Json> languageBefore_;
    std::string shownLanguage_;
    Duration languageChosenAt_{};
    /// Telling the screens at once would rebuild this one in the middle of a switch's slide.
    bool changedGame_ = false;
};

} // namespace

void Screen::showSettings() {
    cover(makeScene<SettingsSheet>());
}

} // namespace kit
