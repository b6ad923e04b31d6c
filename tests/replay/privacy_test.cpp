// A recording holds only what the game read.

#include "replay/driven_app.hpp"
#include "support/scratch_folder.hpp"

#include <skiff/ui/ui.hpp>

namespace skiff {
namespace {

using detail::Event;

/// Gives a game one of everything private, all made from `word`.
void offerEverything(DrivenApp& game, const std::string& word) {
    game.play({{.type = Event::Location,
                .text = "invite=in" + word + "&level=le" + word,
                .data = "file:///" + word}});
    game.play({{.type = Event::Paste, .text = "pa" + word},
               {.type = Event::File, .text = "na" + word, .data = "fi" + word},
               {.type = Event::Edit, .text = "ed" + word}});
    game.type(word);
}

TEST(UnreadInput, LeavesTheSameRecordingWhateverItWas) {
    const auto recordingWith = [](const std::string& word) {
        // Widgets look at every key, and this game at some.
        DrivenApp game({.create = [](Scene& scene) { scene.use<Ui>().column().button("Go", [] {}).focus(); },
                        .update = [](Scene& scene) { scene.input().axis(Key::Q, Key::Z); }});
        offerEverything(game, word);
        EXPECT_EQ(game.app.describeRecording(), "This recording holds: " + RecordingWords().input + '.');
        return game.app.sealedRecording();
    };
    EXPECT_EQ(recordingWith("hunter"), recordingWith("bobbin"));
    EXPECT_NE(recordingWith("hunter"), recordingWith("quiver"));
}

TEST(ReadInput, IsKeptPartByPartAndNamedInTheSentence) {
    std::string seen;
    const auto listen = [&seen](Scene& scene) {
        seen = scene.system().parameter("level");
        scene.system().pasted.on(scene, [&seen](const std::string& text) { seen += ' ' + text; });
        scene.system().fileOpened.on(scene, [&seen](const Result<File>& file) {
            seen += concat(' ', file->name, ' ', file->bytes, ' ');
        });
    };
    DrivenApp game({.create = listen, .update = [&seen](Scene& scene) { seen += scene.input().typed(); }});
    offerEverything(game, "word");
    const std::string recording = game.app.recording();
    EXPECT_EQ(recording.find("inword"), std::string::npos);
    EXPECT_EQ(recording.find("file://"), std::string::npos);

    game.app.post(keyEvent(Event::KeyDown, Key::F8));
    EXPECT_EQ(game.announced(),
              "This recording holds: your keys, clicks and taps in the game; your screen's size "
              "and language; text that you typed; text that you pasted; files that you "
              "opened; the link or options that opened the game.");
    game.app.draw(1);
    EXPECT_GT(game.app.quads(), 0);

    seen.clear();
    EXPECT_EQ(game.replayItself(), "");
    EXPECT_EQ(seen, "leword paword naword fiword word");
}

TEST(ReadInput, OfTheAddressFollowsBackAndForward) {
    std::string seen;
    DrivenApp game({.update = [&seen](Scene& scene) {
        System& system = scene.system();
        seen += system.parameter("room") + (system.inBrowser() ? "," : "?");
        if (system.parameter("room") == "b") system.setParameters({{"room", "c"}});
        if (system.parameter("room") == "d") seen += system.link({});
    }});
    for (const char* query : {"room=a", "room=a", "room=b", "room=d"}) {
        game.play({{.type = Event::Location, .text = query, .data = "https://example.org/"}});
        if (query[5] == 'b') game.play();
    }
    const std::string live = std::exchange(seen, {});
    EXPECT_EQ(live, "a,b,c,d,https://example.org/?");
    EXPECT_EQ(game.replayItself(), "");
    EXPECT_EQ(seen, live);
}

constexpr std::array fitfulKeys{Key::A, Key::B, Key::C, Key::Left};

/// Reads keys and text now and then, in every way there is, on a clock that sometimes crawls.
class FitfulReader : public Scene {
    void update() override {
        const Input& in = input();
        const Key key = random().pick(fitfulKeys);
        const int way = random().below(12);
        if (way == 0) seen_.add(in.down(key));
        if (way == 1) seen_.add(in.pressed(key), in.released(key));
        if (way == 2) seen_.add(in.typed());
        if (way == 3) input().consume(key);
        if (way == 4) setTimeScale(random().chance(0.5F) ? 1 : 0.2F);
        if (way == 5 && random().chance(0.1F)) restart();
        if (way == 6) {
            for (const Press& press : in.presses())
                seen_.add(press.character, press.repeat, press.control == key);
        }
        seen_.add(in.repeated(Key::Left), in.device());
    }
    void hash(Hasher& hasher) const override { hasher.add(seen_.value()); }

    Hasher seen_;
};

TEST(ReadInput, ReplaysHoweverLateItIsRead) {
    DrivenApp game(makeScene<FitfulReader>());
    Random random(9);
    for (int tick = 0; tick < 6000; ++tick) {
        while (random.chance(tick % 500 < 250 ? 0.4F : 0.03F)) {
            const Key key = random.pick(fitfulKeys);
            Event event = keyEvent(random.chance(0.5F) ? Event::KeyDown : Event::KeyUp, key);
            if (event.type == Event::KeyDown) event.id = 'a' + event.code;
            if (random.chance(0.1F)) event = {.type = Event::Text, .text = concat(tick)};
            if (random.chance(0.02F)) event = {.type = Event::Focus};
            game.app.post(event);
        }
        game.play();
    }
    EXPECT_EQ(game.replayItself(), "");
}

/// A form whose password is "sesame".
class SignIn : public Scene {
public:
    TextField name;
    TextField password;
    int changes = 0;
    bool admitted = false;

private:
    void create() override {
        const Panel form = use<Ui>().column();
        name = form.textField("Name", {});
        password = form.textField("Password", {.secret = true}, [this](std::string_view) { ++changes; });
        form.button("Sign in", [this] {
            admitted = system().checkSecret(password.secret(),
                                            [](std::string_view text) { return text == "sesame"; });
        });
    }
    void hash(Hasher& hasher) const override {
        hasher.add(changes, admitted, name.entry(), password.entry());
    }
};

struct SigningIn : DrivenApp {
    SigningIn() : DrivenApp(makeScene<SignIn>()) {
        play();
        press(Key::Tab);
        play({{.type = Event::Edit, .code = 3, .text = "ada"}});
        press(Key::Tab);
    }

    SignIn& form() { return static_cast<SignIn&>(*app.game().director.front()); }
    void press(Key key) { play({keyEvent(Event::KeyDown, key), keyEvent(Event::KeyUp, key)}); }

    /// Types for 40 ticks, a letter every `pace`, with all the events that any host might add.
    void typePassword(const std::string& text, std::size_t pace) {
        for (std::size_t tick = 0; tick < 40; ++tick) {
            const std::size_t index = tick / pace;
            if (tick % pace == 0 && index < text.size()) {
                const auto key = static_cast<Key>(static_cast<int>(Key::A) + (text[index] | 32) - 'a');
                const bool capital = text[index] < 'a';
                if (capital) app.post(keyEvent(Event::KeyDown, Key::ShiftLeft));
                app.post(keyEvent(Event::KeyDown, key));
                app.post({.type = Event::Text, .text = {text[index]}});
                app.post({.type = Event::Edit,
                          .code = static_cast<int>(index) + 1,
                          .text = text.substr(0, index + 1)});
                app.post(keyEvent(Event::KeyUp, key));
                if (capital) app.post(keyEvent(Event::KeyUp, Key::ShiftLeft));
            }
            play();
            app.draw(1);
        }
    }

    void submit() {
        press(Key::Enter);
        press(Key::Enter);
    }
};

TEST(SecretField, LeavesTheSameRecordingWhateverItsLettersLengthCaseOrRhythm) {
    const auto recordingWith = [](const std::string& password, std::size_t pace) {
        SigningIn game;
        game.typePassword(password, pace);
        EXPECT_EQ(game.form().password.secret().reveal(), password);
        game.submit();
        return game.app.sealedRecording();
    };
    EXPECT_EQ(recordingWith("cat", 7), recordingWith("CorrectHorseBattery", 2));
}

TEST(SecretField, ReplaysToTheSameVerdictWithAStandIn) {
    SigningIn game;
    EXPECT_TRUE(game.host->seen.textEntry.kind.secret);
    EXPECT_TRUE(game.form().password.secret().empty());
    game.typePassword("sesame", 3);
    game.submit();
    EXPECT_TRUE(game.form().admitted);
    EXPECT_EQ(game.form().changes, 1);
    for (const platform::AccessNode& node : game.host->seen.mirror) EXPECT_NE(node.text, "sesame");

    EXPECT_EQ(game.replayItself(), "");
    EXPECT_TRUE(game.form().admitted);
    EXPECT_EQ(game.form().name.entry(), "ada");
    EXPECT_EQ(game.form().password.secret().reveal(), "••••••••");
}

TEST(SecretField, IsLeftBackwardsByShiftAndTab) {
    SigningIn game;
    game.play({keyEvent(Event::KeyDown, Key::ShiftLeft)});
    game.press(Key::Tab);
    EXPECT_EQ(game.host->seen.textEntry.text, "ada");
    EXPECT_EQ(game.replayItself(), "");
}

TEST(SecretValue, FromTheAddressOrFromStorageStaysOutOfRecordingsAndExports) {
    const ScratchFolder data;
    std::string token;
    const Hooks hooks{.create = [&token](Scene& scene) {
        System& system = scene.system();
        const Secret given = system.secretParameter("token");
        if (!given.empty()) token = system.storeSecret("token", given) ? "stored" : "failed";
        if (given.empty()) token = system.storedSecret("token").reveal();
    }};
    const auto play = [&](std::vector<Parameter> parameters, std::string_view live,
                          std::string_view replayed) {
        TestGame game(testConfig(), makeScene<HookScene>(hooks),
                      {.saves = data.path, .parameters = parameters});
        EXPECT_EQ(token, live);
        EXPECT_EQ((game.recording() + game.scene().saves().exportAll()).find("xyzzy"), std::string::npos);
        EXPECT_FALSE(game.scene().system().storeSecret("../token", Secret("a")));
        EXPECT_TRUE(game.replay(game.recording()));
        EXPECT_EQ(token, replayed);
    };
    play({}, "", "");
    play({{"token", "xyzzy"}}, "stored", "stored");
    play({}, "xyzzy", "••••••••");
}

} // namespace
} // namespace skiff
