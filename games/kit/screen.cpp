// The life of a screen: loading, keeping up with settings and shape, and leaving.

#include "kit/screen.hpp"

#include "kit/session.hpp"
#include "kit/title_screen.hpp"

#include <array>

namespace kit {

using namespace skiff;

namespace {

constexpr std::string_view typeface = "kit/rubik";

void loadMoreLetters(Loader& load) {
    load.fontPart(typeface, "kit/fonts/regular-more.ttf", "kit/fonts/bold-more.ttf");
}

RecordingWords recordingWords(const Screen& screen) {
    return {.opening = screen.tr("kit.recording.opening"),
            .input = screen.tr("kit.recording.input"),
            .saves = screen.tr("kit.recording.saves"),
            .typed = screen.tr("kit.recording.typed"),
            .pasted = screen.tr("kit.recording.pasted"),
            .files = screen.tr("kit.recording.files"),
            .address = screen.tr("kit.recording.address"),
            .clock = screen.tr("kit.recording.clock"),
            .separator = screen.tr("kit.recording.separator"),
            .incomplete = screen.tr("kit.recording.incomplete"),
            .network = screen.tr("kit.recording.network")};
}

} // namespace

/// Does each tick what a screen would do in `update`, which is left to the game.
class Screen::Upkeep final : public Extension {
public:
    explicit Upkeep(Stage& stage) : screen_(static_cast<Screen&>(stage)) {
        stage.system().wentBack.on(stage, [this] { wentBack_ = true; });
    }

private:
    void beforeUpdate() override {
        if (screen_.shape_ >= 0 && screen_.inFront()) screen_.readShortcuts();
    }

    void afterUpdate() override {
        screen_.afterTick();
        // A sheet that Back has just closed is still in front, until the end of the tick.
        if (!std::exchange(wentBack_, false) && screen_.inFront())
            screen_.system().setBackSteps(screen_.leaving_ ? 0 : screen_.backSteps());
        if (screen_.shape_ < 0) return;
        screen_.refresh();
        if (screen_.inFront()) screen_.showMessages();
    }

    Screen& screen_;
    bool wentBack_ = false;
};

void Screen::preload(Loader& load) {
    session_ = &shared<Session>();
    translations_ = &use<Translations>();
    ui_ = &use<Ui>();
    use<Upkeep>();
    if (adopted_ != nullptr) session_->game = adopted_;
    if (!std::exchange(session_->started, true)) {
        translations_->offer({"en", "ru", "pl", "ar", "fa"});
        session_->settings.load(*this);
    }
    setScaling({.custom = [](Vec2 window) { return window / interfaceScale(window); }});
    applyTheme();
    background_ =
        add.to(backdrop()).drawing({}, [this](const Painter& painter) { paintBackground(painter); });
    listen();

    // An atlas takes two round trips, so those go first.
    load.bitmapFont(segmentFont, "kit/segments.fnt");
    load.atlas("kit/icons", "kit/icons.json");
    if (session_->game != nullptr && session_->game->preload != nullptr) session_->game->preload(load);
    load.font(typeface, "kit/fonts/regular.ttf", "kit/fonts/bold.ttf");
    translations_->load("kit/lang");
    const std::string_view language = translations_->language();
    if (language != "en" && language != "pl") loadMoreLetters(load);
    loadSounds(load, nullptr);
    if (const GameInfo* game = session_->game) {
        Settings::bindActions(*this, *game);
        translations_->load(concat(game->id, "/lang"));
        loadSounds(load, game);
    }
    load.later(loadMoreLetters);
}

void Screen::listen() {
    const auto changed = [this] { onChange(); };
    translations_->changed().on(*this, changed);
    system().preferencesChanged.on(*this, changed);
    session_->changed.on(*this, changed);
    system().navigated.on(*this, [this] {
        const std::string_view open = session_->game != nullptr ? session_->game->id : "";
        if (!inFront() || !session_->followAddress || (system().parameter("game") == open && !leaving_))
            return;
        session_->linked = false;
        session_->followAddress(*this);
    });
    system().wentBack.on(*this, [this] {
        if (!inFront() || leaving_) return;
        ui_->cued.emit(UiCue::Dismiss);
        back();
    });
    saves().changed.on(*this, [this](std::string_view name) {
        if (name != Settings::saveName || !inFront()) return;
        session_->settings.load(*this);
        if (session_->game != nullptr) Settings::bindActions(*this, *session_->game);
        session_->changed.emit();
    });
    ui_->cued.on(*this, [this](UiCue cue) {
        constexpr std::array names{"click", "toggle", "back"};
        const std::string_view key = soundKey(nullptr, names[static_cast<std::size_t>(cue)]);
        if (!key.empty() && assets().has(key)) audio().play(key);
    });
}

/// A screen under an overlay gets no ticks, but is in view.
void Screen::onChange() {
    stale_ = true;
    if (shape_ >= 0 && !inFront()) refresh();
}

void Screen::applyTheme() {
    ui_->setTheme(familyTheme(dark(), session_->game != nullptr ? session_->game->accent : indigo));
    system().setReducedMotion(reducedMotion());
}

void Screen::resize() {
    if (shape_ < 0) {
        loadingView_.destroy();
        progress_.destroy();
        const std::string_view music = soundKey(session_->game, "music");
        if (music.empty()) {
            audio().stopMusic();
        } else {
            audio().playMusic(music);
        }
    }
    arranged_ = {};
    refresh();
}

int Screen::shape() const {
    return (landscape() ? 1 : 0) + (squat() ? 2 : 0) + (size().x < 360 ? 4 : 0) + (size().x < 600 ? 8 : 0);
}

void Screen::refresh() {
    if (std::exchange(stale_, false) || shape_ != shape()) {
        shape_ = shape();
        applyTheme();
        system().setRecordingWords(recordingWords(*this));
        ui_->rebuild([this] { build(); });
        arranged_ = {};
    }
    const Rect area = ui_->freeArea();
    if (std::exchange(arranged_, area) != area) arrange(area);
}

void Screen::readShortcuts() {
    if (!input().pressed(Key::Escape) && !input().pressed(Pad::East)) return;
    ui_->cued.emit(UiCue::Dismiss);
    back();
}

bool Screen::dark() const {
    const std::string_view theme = session_->settings["theme"].text();
    return theme == "dark" || (theme != "light" && system().prefersDark());
}

bool Screen::reducedMotion() const {
    return session_->settings["reducedMotion"].boolean(system().prefersReducedMotion());
}

bool Screen::option(std::string_view name) const {
    if (session_->game == nullptr) return false;
    for (const Option& option : session_->game->options) {
        if (option.name == name) return session_->settings[name].boolean(option.on);
    }
    return false;
}

Sound Screen::sound(std::string_view name, const SoundOptions& options) const {
    std::string_view key = soundKey(session_->game, name);
    if (key.empty()) key = soundKey(nullptr, name);
    return key.empty() ? Sound() : audio().play(key, options);
}

void Screen::go(SceneFactory screen) {
    const SceneChange change = start(std::move(screen));
    // A screen that leaves before it was built has nothing to fade out, and is on its way to what a link
    // names.
    if (shape_ < 0) return;
    leaving_ = true;
    leaveLink();
    if (!reducedMotion()) change.fade(260ms, dark() ? night : mist);
}

void Screen::leaveLink() const {
    if (std::exchange(session_->linked, false) && session_->game != nullptr)
        system().setParameters({{"game", std::string(session_->game->id)}});
}

void Screen::exit() {
    go<TitleScreen>();
}

} // namespace kit
