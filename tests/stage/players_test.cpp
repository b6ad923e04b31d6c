#include "support/scenes.hpp"
#include "support/scratch_folder.hpp"

#include <skiff/nodes/bindings.hpp>
#include <skiff/nodes/players.hpp>
#include <skiff/ui/ui.hpp>

namespace skiff {
namespace {

/// A drop-in game for three, which logs what its players do.
class Party final : public Scene {
public:
    std::string log;
    Players& players = use<Players>();

private:
    void create() override {
        input().bindStick("move", {sticks::wasd, sticks::left});
        input().bindStick(secondKeys("move"), {sticks::arrows});
        input().bind("fire", {Key::Space, Pad::South});
        input().bind("join", {Pad::Start});
        input().bind(secondKeys("join"), {Key::Enter});
        Bindings(*this).load();
        players.ensure(1);
        players.allowJoining("join", 3);
        players.onJoin([this](Player player) { log += concat('+', player.index(), ' '); });
        players.onLeave([this](Player player) { log += concat('-', player.index(), ' '); });
        players.onConnectionChange([this](Player player) {
            log += concat(player.index(), player.connected() ? " back " : " lost ");
        });
    }

    void update() override {
        for (const Player player : players.all()) {
            if (player.pressed("fire")) log += concat(player.index(), " fires ");
        }
    }

    void hash(Hasher& hasher) const override { hasher.add(std::string_view(log)); }
};

struct PartyGame : TestGame {
    explicit PartyGame(const TestOptions& options = {})
        : TestGame({.id = "party", .size = {320, 180}, .scale = Scale::Expand}, makeScene<Party>(), options) {
    }

    Player player(int index) const { return scene<Party>()->players[index]; }
    std::string log() const { return std::exchange(scene<Party>()->log, {}); }
    std::string controls(std::string_view action) const {
        std::string names;
        for (const Control control : scene().input().bindings(action)) names += control.name() + ' ';
        return names;
    }
};

TEST(Players, OneAloneHasEveryControllerAndOthersJoinWithTheirOwn) {
    PartyGame game;
    game.press(Key::Space);
    game.pressPad(2, Pad::South);
    EXPECT_EQ(game.log(), "+0 0 fires 0 fires ");
    for (const int pad : {2, 2}) game.pressPad(pad, Pad::Start);
    game.press(Key::Enter);
    game.pressPad(1, Pad::Start);
    EXPECT_EQ(game.log(), "+1 +2 ");
    EXPECT_EQ(game.player(0).controller(), Controller::Keys);
    EXPECT_EQ(game.player(1).controller(), Controller::Gamepad2);

    game.hold(Key::Space);
    game.holdPad(1, Pad::South);
    game.pressPad(2, Pad::South);
    EXPECT_EQ(game.log(), "0 fires 1 fires ");
    game.hold(Key::D);
    game.hold(Key::Up);
    game.tilt(2, sticks::left, {-1, 0});
    EXPECT_EQ(game.player(0).stick("move"), (Vec2{1, 0}));
    EXPECT_EQ(game.player(1).stick("move"), (Vec2{-1, 0}));
    EXPECT_EQ(game.player(2).stick("move"), (Vec2{0, -1}));
    static_assert(sizeof(PlayerInput) == 6);
    EXPECT_EQ(game.player(0).sample({"join", "fire"}, {"move"}), (PlayerInput{2, {127, 0, 0, 0}}));

    const Player second = game.player(1);
    second.leave();
    EXPECT_EQ(game.log(), "-1 ");
    game.pressPad(1, Pad::Start);
    EXPECT_FALSE(second.alive());
    game.scene().restart();
    game.advance();
    EXPECT_EQ(game.log(), "+0 +1 +2 ");
    EXPECT_EQ(game.player(1).controller(), Controller::Gamepad1);
    EXPECT_EQ(game.warnings(), std::vector<std::string>());
}

TEST(Players, APadThatGoesAndComesFindsItsPlayerAndAllOfItReplays) {
    PartyGame game;
    const std::string& log = game.scene<Party>()->log;
    game.plug(3);
    EXPECT_TRUE(game.scene().input().connected(3));
    EXPECT_FALSE(game.scene().input().connected(0));
    game.pressPad(3, Pad::South);
    game.pressPad(0, Pad::Start);
    game.tilt(0, sticks::left, {1, 0});
    game.unplug(0);
    EXPECT_EQ(game.player(1).stick("move"), Vec2());
    game.plug(0);
    game.unplug(3);
    for (const int pad : {1, 1}) game.pressPad(pad, Pad::South);
    game.loseFocus();
    const std::string expected = "+0 0 fires +1 1 lost 1 back 0 lost 0 back 0 fires ";
    EXPECT_EQ(log, expected);

    game.player(0).rumble(1, 0.25F, 200ms);
    EXPECT_EQ(game.rumble(0).time, 0s);
    EXPECT_EQ((Vec2{game.rumble(1).heavy, game.rumble(1).light}), (Vec2{1, 0.25F}));
    EXPECT_EQ(toTicks(game.rumble(1).time), 12);
    EXPECT_TRUE(game.replay(game.recording()));
    EXPECT_EQ(game.log(), expected);
}

TEST(Players, AStickHasARoundDeadZoneAndKeysAreNoFasterAslant) {
    PartyGame game;
    const Input& input = game.scene().input();
    game.tilt(0, sticks::left, {0.14F, 0.14F});
    EXPECT_EQ(input.stick("move"), Vec2());
    game.tilt(0, sticks::left, {0.576F, -0.168F});
    EXPECT_LT(distance(input.stick(sticks::left), {0.48F, -0.14F}), 1e-5F);
    game.hold(Key::A);
    game.hold(Key::S);
    EXPECT_LT(distance(input.stick("move"), {-0.70711F, 0.70711F}), 1e-4F);
    input.stick("mvoe");
    EXPECT_EQ(game.warnings(),
              std::vector<std::string>{R"(There is no stick named "mvoe"; the nearest is "move")"});
}

TEST(Players, OnlyOneWhoPlaysWithTheMouseAimsWithIt) {
    PartyGame game;
    EXPECT_FALSE(game.player(0).mouse());
    game.moveMouse({30, 40});
    game.press(Key::Space);
    EXPECT_EQ(game.player(0).mouse(), (Vec2{30, 40}));
    game.pressPad(0, Pad::South);
    EXPECT_FALSE(game.player(0).mouse());
    game.pressPad(0, Pad::Start);
    EXPECT_TRUE(game.player(0).mouse() && !game.player(1).mouse());
    game.tap(Vec2{5, 5});
    EXPECT_FALSE(game.player(0).mouse());
}

TEST(Bindings, AConflictTradesKeysAndTheChoiceOutlastsTheRun) {
    const ScratchFolder folder;
    {
        PartyGame game({.saves = folder.path});
        const Bindings bindings(game.scene());
        std::string loser;
        const auto rebind = [&](Control control) { loser = bindings.rebind("fire", control); };
        game.scene().use<Ui>().column().keyBinder("Fire", "fire", rebind).focus();
        EXPECT_EQ(bindings.conflict("fire", Key::W), "move.up");
        game.press(Key::Enter);
        game.press(Key::W);
        EXPECT_EQ(loser, "move.up");
    }
    PartyGame game({.saves = folder.path});
    EXPECT_EQ(game.controls("fire"), "W PadSouth ");
    EXPECT_EQ(game.controls("move.up"), "PadLeftStickUp Space ");
    const Bindings bindings(game.scene());
    const Json before = bindings.chosen();
    bindings.reset();
    EXPECT_EQ(game.controls("fire"), "Space PadSouth ");
    bindings.restore(before);
    EXPECT_EQ(game.controls("fire"), "W PadSouth ");
}

TEST(TouchControls, TwoSticksAndAButtonFitAnyPhoneAndWorkAtOnce) {
    for (const Vec2 window : {Vec2{320, 568}, {844, 390}}) {
        PartyGame game({.window = window, .touchScreen = true});
        Scene& scene = game.scene();
        scene.input().bindStick("aim", {sticks::right});
        const Panel panel = scene.use<Ui>().touchControls(
            {.leftStick = "move", .rightStick = "aim", .buttons = {{"Fire", "fire"}}});
        game.advance();
        const auto area = [&](std::string_view tag) {
            return Rect::at(game.find(tag).toScreen({}), game.find(tag).size());
        };
        const Rect left = area("left stick");
        const Rect right = area("right stick");
        EXPECT_EQ(left.x, 0);
        EXPECT_NEAR(right.right(), scene.size().x, 1);
        for (const Rect& stick : {left, right}) EXPECT_NEAR(stick.bottom(), scene.size().y, 1);
        EXPECT_NEAR(area("fire").height * scene.pixelsPerUnit(), 64, 3);

        game.touch(left.center() + Vec2{5, 5}, 1);
        EXPECT_EQ(game.player(0).stick("move"), Vec2());
        game.touch(left.center() + Vec2{5, -100}, 1);
        game.touch(right.center(), 2);
        game.touch(area("fire").center(), 2);
        game.advance();
        EXPECT_EQ(game.log(), "+0 ") << "a finger on a stick presses no button";
        game.touch(area("fire").center(), 3);
        EXPECT_EQ(game.log(), "0 fires ");
        EXPECT_LT(distance(game.player(0).stick("move"), {0, -1}), 1e-3F);
        EXPECT_LT(game.player(0).stick("aim").y, -0.5F);

        for (const int finger : {1, 2, 3}) game.lift(finger);
        EXPECT_EQ(game.player(0).stick("move"), Vec2());
        game.pressPad(0, Pad::South);
        EXPECT_TRUE(panel.visible());
        game.advance(3s);
        EXPECT_FALSE(panel.visible());
        game.tap(Vec2{100, 10});
        EXPECT_TRUE(panel.visible());
    }
}

} // namespace
} // namespace skiff
