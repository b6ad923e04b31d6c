#include "support/scenes.hpp"

#include <skiff/net/net.hpp>
#include <skiff/net/page.hpp>
#include <skiff/net/portal.hpp>
#include <skiff/net/test_network.hpp>

namespace skiff {
namespace {

/// A game that runs `script` from its first tick, on a line of 3 ticks each way.
class Outside : public testing::Test {
protected:
    Outside() {
        network.onRequest([this](const TestRequest& request) -> Result<TestAnswer> {
            requests.push_back(request);
            return answer;
        });
    }

    void play(const std::function<Script(Scene&)>& script, int ticks = 30) {
        const auto create = [this, script](Scene& scene) {
            log.clear();
            scene.run(scene, [&scene, script] { return script(scene); });
        };
        game.emplace(testConfig(), makeScene<HookScene>(Hooks{.create = create}),
                     TestOptions{.parameters = {{"token", "hunter2 \"hunter2\""}},
                                 .network = network.join({.latency = 50ms})});
        run(ticks);
    }

    void run(int ticks) {
        for (; ticks > 0; --ticks) {
            network.advance();
            game->advance();
        }
    }

    void note(const Scene& scene, std::string_view what) {
        log += concat(toTicks(scene.time()), ':', what, ' ');
    }

    /// The log of a replay of the run so far.
    std::string replayed() {
        const Result<> outcome = game->replay(game->recording());
        return outcome ? log : outcome.error().message;
    }

    bool recorded(std::string_view text) const { return game->recording().find(text) != std::string::npos; }

    TestNetwork network;
    std::vector<TestRequest> requests;
    Result<TestAnswer> answer = TestAnswer{};
    std::string log;
    std::optional<TestGame> game;
};

// `Stage::run` keeps each closure until its script ends, and the scene outlives it.
// NOLINTBEGIN(cppcoreguidelines-avoid-*-coroutine*)
TEST_F(Outside, AnAnswerComesInItsTickAndAReplayGivesItAgainWithoutSending) {
    answer = TestAnswer{404, R"({"best": 7})", "ETag: one\nSet-Cookie: private\n"};
    play([this](Scene& scene) -> Script {
        const HttpRequest request = scene.use<Net>().post("https://a.test/s?v=1").parameter("name", "Żo &");
        const Result<HttpResponse> got =
            co_await request.field("score", 3).header("X-Game", "pop").keepHeader("etag");
        note(scene, concat(got->status, ',', int{got->ok()}, ',', (*got->json())["best"].integer(), ',',
                           got->header("ETAG")));
    });
    EXPECT_EQ(log, "6:404,0,7,one ");
    ASSERT_EQ(requests.size(), 1U);
    EXPECT_EQ(concat(requests[0].method, ' ', requests[0].url, ' ', requests[0].headers, requests[0].body),
              "POST https://a.test/s?v=1&name=%C5%BBo%20%26 X-Game: pop\nContent-Type: "
              "application/json\n{\"score\":3}");
    EXPECT_FALSE(recorded("private"));
    EXPECT_NE(game->scene().system().describeRecording().find("what servers"), std::string::npos);
    EXPECT_EQ(replayed(), "6:404,0,7,one ");
    EXPECT_EQ(requests.size(), 1U);
}

TEST_F(Outside, FailuresAreValuesThatNameTheirCauseAndReplay) {
    answer = TestAnswer{200, "12345"};
    play([this](Scene& scene) -> Script {
        const Net& net = scene.use<Net>();
        for (const HttpRequest& request :
             {net.get("https://a.test").limit(4), net.get("https://a.test").timeout(50ms),
              net.get("https://a.test").header("A", "b\r\nHost: c"), net.get("https://a.test").body("x"),
              net.request("GET /", "https://a.test"), net.get("https://a.test").limit(5)})
            request.send().then(scene, [this](const Result<HttpResponse>& got) {
                log += got ? got->body : got.error().message + '\n';
            });
        co_return;
    });
    const std::string expected =
        "the header A holds more than one line of ASCII\na GET or HEAD request can have no body\n"
        "the method is not a word such as GET\nthe server took too long\n"
        "the answer is larger than the limit\n12345";
    EXPECT_EQ(log, expected);
    EXPECT_EQ(requests.size(), 3U);
    EXPECT_EQ(replayed(), expected);
}

TEST_F(Outside, SecretsGoOutAndComeInButStayOutOfTheRecording) {
    answer = TestAnswer{
        200,
        R"({"echo": "hunter2 \"hunter2\"", "at": "?t=hunter2%20%22hunter2%22", "user": {"key": "opensesame"}})"};
    std::string key;
    play([&](Scene& scene) -> Script {
        const Secret token = scene.system().secretParameter("token");
        const HttpRequest request = scene.use<Net>().post("https://a.test").bearer(token);
        const Result<HttpResponse> got =
            co_await request.parameter("t", token).field("p", token).secretField("key");
        key = got->secret("key").reveal();
        log = got->body;
        const Result<HttpResponse> whole = co_await scene.use<Net>().get("https://a.test").secretAnswer();
        log += concat(whole->body, int{whole->secret().empty()});
    });
    EXPECT_NE(requests.at(0).headers.find("Authorization: Bearer hunter2"), std::string::npos);
    EXPECT_EQ(key, "opensesame");
    const std::string seen = R"({"echo":"••••••••","at":"?t=••••••••","user":{"key":"••••••••"}}••••••••0)";
    EXPECT_EQ(log, seen);
    EXPECT_FALSE(recorded("hunter2"));
    EXPECT_FALSE(recorded("opensesame"));
    EXPECT_EQ(replayed(), seen);
    EXPECT_EQ(key, "••••••••");
}

TEST_F(Outside, AnAnswerThatIsNoJsonIsWithheldIfItNamesASecretField) {
    answer = TestAnswer{200, "key=opensesame"};
    play([this](Scene& scene) -> Script {
        log = (co_await scene.use<Net>().get("https://a.test").secretField("key"))->body;
    });
    EXPECT_EQ(log, "••••••••");
    EXPECT_FALSE(recorded("opensesame"));
}

TEST_F(Outside, WhatAReplayBeganFailsOnceLivePlayTakesOverAndIsNeverSent) {
    play(
        [this](Scene& scene) -> Script {
            const Result<HttpResponse> got = co_await scene.use<Net>().post("https://a.test");
            log = got.error().message;
        },
        2);
    EXPECT_EQ(replayed(), "");
    game->takeOver();
    run(30);
    EXPECT_EQ(log, "it was begun in a replay");
    EXPECT_EQ(requests.size(), 1U);
}

TEST_F(Outside, ASocketsMessagesComeInOrderAndReplayUpToItsEnd) {
    int heard = 0;
    network.onMessage([&heard](std::string_view /*url*/, std::string_view message) {
        ++heard;
        return std::vector<std::string>{std::string(message), R"({"key":"opensesame"})"};
    });
    play([this](Scene& scene) -> Script {
        Socket socket = scene.use<Net>().connect("wss://a.test");
        socket.secretField("key");
        socket.send("in ", scene.system().secretParameter("token"));
        co_await until([&] { return socket.state() == Socket::State::Open; });
        socket.send("two");
        for (; socket.state() == Socket::State::Open; co_await wait(0s)) {
            while (const std::optional<Message> message = socket.receive()) note(scene, message->body);
        }
        note(scene, socket.error());
    });
    network.cut(0);
    run(2);
    const std::string expected =
        R"(6:in •••••••• 6:{"key":"••••••••"} 12:two 12:{"key":"••••••••"} 31:the connection was lost )";
    EXPECT_EQ(log, expected);
    EXPECT_FALSE(recorded("hunter2") || recorded("opensesame"));
    EXPECT_EQ(replayed(), expected);
    EXPECT_EQ(heard, 2);
}

TEST_F(Outside, OnlyWebAndMailLinksOpenAndNoneInAReplay) {
    play([](Scene& scene) -> Script {
        for (const char* link :
             {"HTTPS://a.test", "mailto:a@a.test", "javascript:alert(1)", "file:///etc", "-x"})
            scene.use<Net>().openLink(link);
        co_return;
    });
    EXPECT_EQ(game->warnings().size(), 3U);
    EXPECT_EQ(replayed(), "");
    EXPECT_EQ(network.links(), (std::vector<std::string>{"HTTPS://a.test", "mailto:a@a.test"}));
}

TEST_F(Outside, ThePagesAnswersAndEventsReplayWithoutCallingIt) {
    int calls = 0;
    network.onCall([&calls](std::string_view function, const Json& argument) -> Result<Json> {
        ++calls;
        if (function == "token") return Json("opensesame");
        if (function == "twice") return Json(argument.integer() * 2);
        return Error{"no"};
    });
    play([this](Scene& scene) -> Script {
        const PageScript& page = scene.use<PageScript>();
        page.on("mute", scene, [this, &scene](const Json& value) { note(scene, value.toText()); });
        note(scene, (co_await page.call("twice", 21))->toText());
        note(scene, (co_await page.call("other")).error().message);
        note(scene, (co_await page.callForSecret("token"))->empty() || !page.present() ? "none" : "token");
    });
    network.sendEvent("other");
    network.sendEvent("mute", true);
    run(1);
    EXPECT_EQ(log, "1:42 2:no 3:token 31:true ");
    EXPECT_FALSE(recorded("opensesame"));
    EXPECT_EQ(replayed(), "1:42 2:no 3:token 31:true ");
    EXPECT_EQ(calls, 3);
}

TEST_F(Outside, APortalHearsEachChangeOnceAndNothingOfAReplay) {
    std::string heard;
    network.onPortal([&heard](std::string_view call) {
        heard += concat(call, ' ');
        return true;
    });
    play([this](Scene& scene) -> Script {
        const Portal& portal = scene.use<Portal>();
        portal.playStopped();
        portal.playStarted();
        portal.playStarted();
        portal.loaded();
        const Result<> rewarded = co_await portal.rewardBreak();
        log = concat(portal.name(), int{bool(rewarded)});
    });
    EXPECT_EQ(replayed(), "test1");
    EXPECT_EQ(heard, "loaded playStarted playStopped rewardBreak ");
}
// NOLINTEND(cppcoreguidelines-avoid-*-coroutine*)

TEST(NoNetwork, ATestGameReachesNothingAndHasNoPageOrPortal) {
    TestGame game(testConfig(), makeScene<HookScene>(Hooks{}));
    Scene& scene = game.scene();
    std::string log;
    const auto note = [&log](const auto& got) { log += concat(got ? "done" : got.error().message, ';'); };
    scene.use<Net>().get("http://localhost/").send().then(scene, note);
    scene.use<Net>().get("file:///etc/passwd").send().then(scene, note);
    scene.use<PageScript>().call("f").then(scene, note);
    scene.use<Portal>().adBreak().then(scene, note);
    scene.use<Portal>().rewardBreak().then(scene, note);
    game.advance(2);
    EXPECT_EQ(
        log,
        "a headless run has no network;the address is not one that can be used;there is no page script;done;"
        "no advert was shown;");
    EXPECT_FALSE(scene.use<PageScript>().present());
    const std::string room = scene.use<Net>().newRoom();
    EXPECT_EQ(room.size(), 22U);
    EXPECT_NE(room, TestGame(testConfig(), makeScene<HookScene>(Hooks{})).scene().use<Net>().newRoom());
}

} // namespace
} // namespace skiff
