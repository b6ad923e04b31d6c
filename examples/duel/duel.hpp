#pragma once

#include "rules.hpp"

#include <skiff/net/net.hpp>
#include <skiff/net/session.hpp>
#include <skiff/nodes/players.hpp>
#include <skiff/skiff.hpp>
#include <skiff/ui/ui.hpp>

namespace duel {

inline const Config config{.id = "duel",
                           .title = "Duel",
                           .size = {420, 420},
                           .scale = Scale::Expand,
                           .background = rgb(0x0d1026),
                           .parameters = {"room"}};
constexpr std::array tints{rgb(0x35d0f0), rgb(0xff6b8b)};
constexpr std::array names{"Blue", "Pink"};
constexpr std::array sounds{"shot", "ram", "hit", "fall", "go"}; // In the order of the events.

class Arena : public Scene {
public:
    explicit Arena(int localPlayers)
        : session(*this, {}, {.localPlayers = localPlayers}), local_(localPlayers) {}

    Session<Rules> session;

private:
    void preload(Loader& load) override {
        for (const char* name : sounds) load.sound(name, concat("sounds/", name, ".mp3"));
    }

    void create() override {
        add.drawing({}, [this](const Painter& painter) { paintRing(painter); });
        for (std::size_t index = 0; index < 2; ++index)
            pucks_[index] = add.circle({}, Rules::puckRadius, {.fill = tints[index], .strokeWidth = 3});
        sparks_ = add.emitter({}, {.radius = 3, .life = {200ms, 500ms}, .speed = {40, 220}});
        session.happened.on(*this, [this](Rules::Event event) { show(event); });

        input().bindStick("move", {sticks::wasd, sticks::left, sticks::dpad});
        input().bind("shoot", {Key::F, Pad::South});
        input().bind("ram", {Key::G, Pad::East});
        input().bindStick(secondKeys("move"), {sticks::arrows});
        input().bind(secondKeys("shoot"), {Key::K});
        input().bind(secondKeys("ram"), {Key::L});
        use<Players>().ensure(local_);
        score_ =
            use<Ui>().bar(Edge::Top).label("", {.look = Look::Heading, .grow = true, .align = Align::Center});
        use<Ui>().touchControls({.leftStick = "move", .buttons = {{"Shoot", "shoot"}, {"Ram", "ram"}}});
        notice_ = use<Ui>().column({.filled = true, .padding = 14, .size = {300, 0}, .anchor = {0.5F, 0.2F}});
        words_ = notice_.label("", {.align = Align::Center});
        invite_ = notice_.button("Copy the link", [this] { system().copy(session.link()); },
                                 {.look = Look::Primary});
        system().copied.on(*this, [this](bool done) { use<Ui>().toast(done ? "Copied" : session.link()); });
    }

    void resize() override { camera().fit(Rect::around({0, -20}, {420, 450})); }
    void hash(Hasher& hasher) const override { session.hash(hasher); }

    void update() override {
        std::vector<PlayerInput> inputs;
        for (const Player player : use<Players>().all())
            inputs.push_back(player.sample({"shoot", "ram"}, {"move"}));
        session.update(inputs);

        const Rules& rules = session.rules();
        for (std::size_t index = 0; index < 2; ++index) {
            const Rules::Puck& puck = rules.pucks[index];
            rules.clock < 0 ? pucks_[index].teleport(puck.position)
                            : pucks_[index].setPosition(puck.position);
            pucks_[index].setScale(approach(pucks_[index].scale().x, puck.out ? 0 : 1, 0.04F));
        }
        const auto& [blue, pink] = session.confirmed().pucks;
        score_.setText(concat("Blue ", blue.points, " : ", pink.points, " Pink"));
        words_.setText(notice());
        notice_.setVisible(!words_.text().empty());
        invite_.setVisible(session.status() == SessionStatus::Gathering);
    }

    std::string notice() const {
        const int winner = session.confirmed().winner();
        if (!session.problem().empty()) return std::string(session.problem());
        if (session.status() == SessionStatus::Connecting) return "Connecting…";
        if (session.status() == SessionStatus::Gathering) return "Send a friend the link.";
        if (session.status() == SessionStatus::CatchingUp) return "Catching up…";
        if (session.status() == SessionStatus::Waiting) return "Waiting for the other player…";
        if (winner >= 0)
            return concat(names.at(static_cast<std::size_t>(winner)), " wins! Ram for a rematch.");
        if (session.rules().clock >= 0) return "";
        if (!session.seat()) return "You are watching.";
        return local_ == 2 ? "Get ready!"
                           : concat("You are ", names.at(static_cast<std::size_t>(*session.seat())), '.');
    }

    void show(Rules::Event event) {
        audio().play(sounds.at(event.kind), {.pitchSpread = 0.08F});
        if (event.kind == Rules::Event::Shot || event.kind == Rules::Event::Go) return;
        sparks_.burst(event.kind == Rules::Event::Fell ? 40 : 10, pucks_[event.puck].position(),
                      tints[event.puck]);
        if (event.kind == Rules::Event::Hit) pucks_[event.puck].flash();
        if (event.kind == Rules::Event::Fell) camera().shake(6, 300ms);
    }

    void paintRing(const Painter& painter) const {
        const Rules& rules = session.rules();
        painter.circle({{}, rules.ringRadius() + 6}, {.fill = rgb(0x6c5ce7).withAlpha(0.5F), .softness = 24});
        painter.circle(
            {{}, rules.ringRadius()},
            {.fill = rgb(0x2b3170), .fillBottom = rgb(0x1b1f4b), .stroke = rgb(0xa99cff), .strokeWidth = 3});
        painter.circle({{}, 40}, {.fill = colors::transparent, .stroke = rgb(0x3d448f), .strokeWidth = 2});
        for (const Rules::Bolt& bolt : rules.bolts) {
            const Vec2 tip = bolt.position + bolt.velocity * (painter.progress() - 1);
            painter.line(std::array{tip - bolt.velocity * 2, tip}, tints[bolt.by], 6);
        }
    }

    int local_;
    std::array<Shape, 2> pucks_;
    Emitter sparks_;
    Widget score_, words_, invite_;
    Panel notice_;
};

class Title : public Scene {
    void preload(Loader& load) override { load.font("rubik", "bold.ttf"); }

    void create() override {
        if (!system().parameter("room").empty()) return void(start<Arena>(1));
        const Panel menu = use<Ui>().column({.gap = 12, .size = {320, 0}});
        menu.label("Duel",
                   {.look = Look::Heading, .align = Align::Center, .textSize = 48, .color = tints[0]});
        menu.label("Knock your rival off the ring. Move with WASD, shoot with F and ram with G; "
                   "or use the arrows, K and L.",
                   {.align = Align::Center});
        if (!use<Net>().relay().empty())
            menu.button("Invite a friend", [this] { start<Arena>(1); }, {.look = Look::Primary}).focus();
        menu.button("Two at this screen", [this] { start<Arena>(2); });
    }
};

} // namespace duel
