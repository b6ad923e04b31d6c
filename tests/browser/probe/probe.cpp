// A game that prints all that it hears from the browser, and asks things of the browser on command.
// A digit or letter key gives a command; so do a tap and the Go button, if the address has ?tap=KEYS.

#include "../../effects/picture_cases.hpp"
#include "play_probe.hpp"
#include "say.hpp"
#include "text_probe.hpp"

#include <skiff/skiff.hpp>
#include <skiff/ui/ui.hpp>

#include <array>

#ifdef __EMSCRIPTEN__
#include <emscripten.h>
#endif

namespace {

using namespace skiff;

bool pageHasSlot() {
#ifdef __EMSCRIPTEN__
    return EM_ASM_INT(return document.getElementById("slot") ? 1 : 0) != 0;
#else
    return false;
#endif
}

const Save note{"note"};
const Save tally{"tally"};

class Probe final : public Scene {
    void preload(Loader& load) override {
        load.image("quarters", "quarters.png");
        load.sound("tone", "tone.mp3");
    }

    void create() override {
        if (!system().parameter("text").empty()) {
            start(makeScene<TextProbe>());
            return;
        }
        if (!system().parameter("play").empty()) return void(start<PlayProbe>());
        if (!system().parameter("pictures").empty()) return void(start<pictures::CaseScene>(+[](Scene&) {}));
        addPicture();
        watchSystem();
        onPointer([](const PointerEvent& event) {
            constexpr std::array phases{"down", "move", "up", "cancel", "tap", "enter", "leave", "wheel"};
            say(phases[event.phase], ' ', event.pointer, ' ', static_cast<int>(event.button), " at ",
                event.screen.x, ',', event.screen.y);
        });
        onTap([this](const PointerEvent&) { obey(system().parameter("tap")); });
        say("created");
    }

    void addPicture() {
        add.sprite({40, 40}, "quarters");
        add.sprite({120, 40}, "quarters").setFlip(true);
        add.sprite({200, 40}, "quarters").setTint(rgb(0xff8000));
        add.sprite({280, 40}, "quarters").setBlend(Blend::Add);
        const Sprite turned = add.sprite({40, 120}, "quarters");
        turned.setRotation(degrees(90));
        turned.setAlpha(0.5F);
        add.circle({120, 120}, 32, {.fill = rgb(0xffff00), .stroke = rgb(0xff00ff), .strokeWidth = 8});
        add.rectangle({200, 120}, {64, 64},
                      {.fill = colors::white, .fillBottom = colors::black, .cornerRadius = 16});
        add.text({280, 120}, "\u2588", {.size = 48, .color = rgb(0x00ffff)});
        mover_ = add.rectangle({20, 180}, {20, 20});
    }

    void watchSystem() {
        system().pasted.on(*this, [](const std::string& text) { say("pasted ", text); });
        system().navigated.on(*this, [this] { say("navigated to '", system().parameter("room"), "'"); });
        system().focusLost.on(*this, [] { say("focus lost"); });
        system().preferencesChanged.on(*this, [this] {
            say("dark ", int{system().prefersDark()}, " calm ", int{system().prefersReducedMotion()},
                " full ", int{system().fullscreen()});
        });
        system().fileOpened.on(*this, [](const Result<File>& file) {
            if (file && file->bytes.size() > 1'000'000) return say("file of ", file->bytes.size());
            say("file ", file ? concat(file->name, ' ', file->bytes) : file.error().message);
        });
        saves().noticed.on(*this, [](const SaveNotice& notice) { say("notice ", notice.cause); });
        saves().changed.on(*this, [](std::string_view name) { say("changed ", name); });
    }

    void resize() override {
        const Rect safe = safeArea();
        say("size ", size().x, 'x', size().y, " ratio ", pixelsPerUnit());
        say("safe ", safe.x, ',', safe.y, ' ', safe.width, 'x', safe.height);
    }

    void update() override {
        for (const Press& press : input().presses()) {
            std::string meaning;
            if (press.character != 0) appendCodePoint(meaning, press.character);
            if (!press.repeat) say("press ", press.control.name(), " '", meaning, "'");
        }
        if (input().released(Key::W)) say("released W");
        if (input().released(Pad::South)) say("released South");
        if (input().pressed(Pad::LeftStickLeft)) say("stick ", input().value(Pad::LeftStickLeft));
        if (awaitsFile_ && !loader().busy()) {
            awaitsFile_ = false;
            say("late ", loader().errors().empty() ? assets().text("late") : loader().errors()[0].message);
        }
        if (toCount_ > 0) {
            saves().update(tally, [](Json& count) { count = count.integer() + 1; });
            if (--toCount_ == 0) say("counted");
        }
        obey(input().typed());
    }

    void obey(std::string_view commands) {
        for (const char command : commands) obey(command);
    }

    void obey(char command) {
        if (command == 'c') system().copy("copied text");
        if (command == 'v') system().paste();
        if (command == 'o') system().pickFile(".txt");
        if (command == 'd') system().saveFile("note.txt", "kept");
        if (command == 'f') system().setFullscreen(!system().fullscreen());
        if (command == 'p') system().setParameters({{"room", "1"}});
        if (command == 'q') system().setParameters({});
        if (command == 'h') say("link ", system().link({{"room", "1"}}));
        if (command == 's') audio().play("tone");
        if (command == 'm') audio().playMusic("tone");
        if (command == 'a') tween(mover_).x(mover_.position().x + 100).over(100ms);
        if (command == 'u') addWidgets();
        if (command == 'k') addPassword();
        if (command == 'i') {
            const std::string path = concat("large-", largePictures_++, ".png");
            loader().image(path, path);
        }
        if (command == 'j') add.sprite({360, 40}, "large-0.png").setSize({64, 64});
        if (command == 'g')
            add.text({300, 240}, "a little line with all its letters still in it, till it is filled",
                     {.size = 13});
        if (command == 'x') __builtin_trap();
        if (command == '1') saves().write(note, Json("small \u017c"));
        if (command == '2') saves().write(note, Json(std::string(6'000'000, 'z')));
        if (command == '3') saves().write(note, Json(std::string(1'000'000, 'y')));
        if (command == '+') toCount_ += 100;
        if (command == '=') say("count ", saves().update(tally, [](Json&) {}).integer());
        if (command == 'e') say("evictable ", int{saves().evictable()});
        if (command == 'r') say("note of ", saves().read(note).toText().size());
        if (command == 'l') {
            const std::string file = system().parameter("file");
            loader().text("late", file.empty() ? "late.txt" : file);
            awaitsFile_ = true;
        }
    }

    void addPassword() {
        const Panel panel = use<Ui>().column();
        const TextField field = panel.textField("Password", {.secret = true});
        panel.button("Sign in", [field] { say("password ", field.secret().reveal()); });
    }

    void addWidgets() {
        const Panel panel = use<Ui>().column();
        panel.button("Go", [this] {
            say("went");
            obey(system().parameter("tap"));
        });
        panel.toggle("Light", false, [](bool on) { say("light ", int{on}); });
        panel.slider("Volume", {.amount = 0.5F}, [](float amount) { say("volume ", amount); });
        panel.textField("Name", {}, [](std::string_view name) { say("name ", name); });
        panel.button("Speak", [this] { system().announce("<b>spoken</b>"); });
    }

    Shape mover_;
    bool awaitsFile_ = false;
    int toCount_ = 0;
    int largePictures_ = 0;
};

/// Shows the picture cases: N starts the next, and prints what it should look like.
class NextPicture final : public Extension {
public:
    explicit NextPicture(Stage& stage) : stage_(stage) {}

    void afterUpdate() override {
        if (!stage_.input().pressed(Key::N)) return;
        const std::vector<pictures::Case> cases = pictures::allCases();
        std::size_t& next = stage_.shared<std::size_t>();
        if (next == cases.size()) return say("case null");
        const pictures::Case& shown = cases[next++];
        const auto listed = [](const std::vector<pictures::Sample>& samples) {
            Json list = Json::array();
            for (const auto& [at, color, tolerance] : samples)
                list.push(Json::array({at.x, at.y, color.r, color.g, color.b, tolerance}));
            return list;
        };
        say("case ",
            Json::object({{"name", shown.name},
                          {"ticks", pictures::ticksToShow},
                          {"webgl2", listed(shown.samples)},
                          {"canvas2d", listed(shown.withoutGl.empty() ? shown.samples : shown.withoutGl)}})
                .toText());
        static_cast<Scene&>(stage_).start<pictures::CaseScene>(shown.build);
    }

private:
    Stage& stage_;
};

} // namespace

int main(int argc, char** argv) {
    Config config{.id = "probe",
                  .title = "Probe",
                  .size = {400, 300},
                  .scale = Scale::Resize,
                  .background = rgb(0x404040)};
    if (pageHasSlot()) {
        config.mount = "#slot";
        config.parameters = {"floor"};
        config.background = colors::transparent;
    }
    pictures::onCreate = [](Scene& scene) { scene.use<NextPicture>(); };
    return run<Probe>(config, argc, argv);
}
