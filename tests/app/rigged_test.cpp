#include "replay/driven_app.hpp"

namespace skiff {
namespace {

using detail::Event;

Hooks notingRiggedTicks(std::string& log) {
    return {.update = [&log](Scene& scene) { log += scene.system().rigged() ? 'x' : '.'; }};
}

TEST(Rigged, AGameIsToldOfSlowedSteppedAndHeldUpTicksAlsoInTheirReplay) {
    std::string log;
    DrivenApp game(notingRiggedTicks(log));
    const auto press = [&game](Key key) { game.app.post(keyEvent(Event::KeyDown, key)); };
    game.play();
    for (const Key key : {Key::F9, Key::F4, Key::Unknown, Key::F4, Key::F2, Key::F9, Key::Unknown}) {
        press(key);
        if (key != Key::F2) game.play();
    }
    press(Key::F9);
    press(Key::F3);
    press(Key::F9);
    game.play();
    game.play();
    const std::string live = std::exchange(log, {});
    EXPECT_TRUE(live.ends_with(".xx.x.xx.")) << live;
    EXPECT_EQ(game.replayItself(), "");
    EXPECT_EQ(log, live);

    game.app.takeOver();
    game.play();
    game.play();
    EXPECT_EQ(log, live + "x.");
}

TEST(Rigged, OnceTheHostSaysSoEveryTickIsAlsoInTheReplay) {
    std::string log;
    DrivenApp game(notingRiggedTicks(log));
    game.play();
    game.play();
    game.play({{.type = Event::Rigged}});
    game.play();
    const std::string live = std::exchange(log, {});
    EXPECT_TRUE(live.ends_with(".xx")) << live;
    EXPECT_EQ(game.replayItself(), "");
    EXPECT_EQ(log, live);
}

TEST(Rigged, WithoutTheOverlayItsKeysAreTheGames) {
    std::string log;
    Config config = testConfig();
    config.debugOverlay = false;
    TestGame game(config, makeScene<HookScene>(notingRiggedTicks(log)));
    game.hold(Key::F9);
    game.hold(Key::F4);
    EXPECT_TRUE(game.scene().input().down(Key::F9));
    EXPECT_EQ(log.find('x'), std::string::npos);
}

} // namespace
} // namespace skiff
