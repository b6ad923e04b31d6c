#pragma once

#include <skiff/net/net.hpp>
#include <skiff/skiff.hpp>
#include <skiff/ui/ui.hpp>

namespace pop {

using namespace skiff;

inline const Config config{.id = "leaderboard",
                           .title = "Pop",
                           .size = {360, 520},
                           .background = rgb(0x16213e),
                           .parameters = {"server"}};
constexpr Duration roundTime = 10s;

/// All that a score is made of. The server finds it by replaying the recording.
struct Outcome {
    int score = 0;
    bool finished = false;
    /// The debug overlay has slowed the game.
    bool slowed = false;
    /// Where and when each balloon popped, by which the server knows a round that it has seen.
    Hasher taps;
};

/// Shows the best scores, and sends the round that has just ended.
class Board : public Scene {
public:
    explicit Board(SceneFactory round) : round_(std::move(round)) {}

private:
    void create() override {
        const Outcome outcome = shared<Outcome>();
        const Panel menu = use<Ui>().column({.gap = 10, .size = {300, 0}});
        menu.label(outcome.finished ? concat("You popped ", outcome.score) : "Pop",
                   {.look = Look::Heading, .align = Align::Center});
        table_ = menu.label("Asking the server…", {.align = Align::Center});
        if (outcome.finished) {
            name_ = menu.textField("Your name", {.maxLength = 16});
            send_ = menu.button("Send my score", [this] { run(*this, [this] { return send(); }); });
        }
        menu.button("Play", [this] { start(round_); }, {.look = Look::Primary});
        run(*this, [this] { return ask(use<Net>().get(address())); });
    }

    /// A page asks the server that it came from. A native program needs to be told which.
    std::string address() const {
        return system().inBrowser() ? "scores" : system().parameter("server") + "/scores";
    }

    Script send() {
        send_.setEnabled(false);
        const HttpRequest request = use<Net>().post(address()).parameter("name", name_.entry());
        co_await ask(request.parameter("score", concat(shared<Outcome>().score)).recording());
        send_.setEnabled(!answered_);
    }

    Script ask(HttpRequest request) {
        const Result<HttpResponse> answer = co_await request.timeout(20s).limit(10'000);
        const Result<Json> scores = answer ? answer->json() : answer.error();
        answered_ = scores && answer->ok();
        std::string lines =
            answered_ ? "Best scores"
                      : concat("No scores: ", scores ? (*scores)["error"].text() : scores.error().message);
        if (answered_) {
            for (const Json& entry : scores->items())
                lines += concat('\n', entry["score"].integer(), "  ", entry["name"].text());
        }
        table_.setText(lines);
    }

    SceneFactory round_;
    Widget table_, send_;
    TextField name_;
    bool answered_ = false;
};

/// Pop as many balloons as you can in ten seconds.
class Round : public Scene {
    void create() override {
        shared<Outcome>() = {};
        status_ = add.text({180, 30}, "", {.size = 22, .bold = true});
        balloon_ = add.circle({180, 280}, 36, {.fill = rgb(0xff8fab), .fillBottom = rgb(0xe63966)});
        balloon_.setTag("balloon");
        bits_ = add.emitter(
            {}, {.radius = 4, .life = {200ms, 400ms}, .speed = {80, 260}, .color = rgb(0xff8fab)});
        balloon_.onTap([this] {
            ++shared<Outcome>().score;
            shared<Outcome>().taps.add(balloon_.position(), toTicks(time()));
            bits_.burst(14, balloon_.position());
            balloon_.teleport({random().real(40, 320), random().real(100, 480)});
        });
    }

    void update() override {
        auto& outcome = shared<Outcome>();
        if (outcome.finished) return;
        outcome.slowed = outcome.slowed || system().rigged();
        status_.setText(
            concat(outcome.score, " popped, ", fixed((roundTime - time()).count(), 0), " s left"));
        outcome.finished = time() >= roundTime;
        // The fade takes no input, so a late tap presses no button.
        if (outcome.finished) start<Board>(makeScene<Round>()).fade(1200ms);
    }

    void hash(Hasher& hasher) const override { hasher.add(shared<Outcome>().score); }

    Text status_;
    Shape balloon_;
    Emitter bits_;
};

inline SceneFactory firstScene() {
    return makeScene<Board>(makeScene<Round>());
}

} // namespace pop
