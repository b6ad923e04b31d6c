#pragma once

#include <skiff/nodes/physics.hpp>
#include <skiff/skiff.hpp>

#include <algorithm>
#include <array>

namespace breakout {

using namespace skiff;

inline const Config config{
    .id = "breakout", .title = "Breakout", .size = {480, 720}, .background = rgb(0x0b0e1d)};
inline const Save bestScore{"best"};
inline constexpr std::array rowColors{rgb(0xff5c6c), rgb(0xf59e2b), rgb(0xffc53d),
                                      rgb(0x2fd3a0), rgb(0x22c1e6), rgb(0x5b7cfa)};

/// The left half of each wall, row by row. A digit is the number of hits that a brick takes.
inline constexpr std::array walls{"11111 11111 11111 11111 11111", "....2 ...21 ..211 .2111 21111 11111",
                                  "22222 1.1.1 1.1.1 11111 .2.2. 11111",
                                  "..1.. .121. 12321 .121. ..1.. 2...2"};

enum class State { Serving, Playing, Cleared, Over };

struct Progress {
    int level = 1;
    int score = 0;
    int lives = 3;
};

/// One wall of bricks. The next level, and a new game, are new scenes.
class Play : public Scene {
public:
    explicit Play(Progress progress = {}) : progress_(progress) {}

private:
    void create() override {
        add.rectangle(size() / 2, size(), {.fill = rgb(0x12162b), .fillBottom = rgb(0x2a3158)});
        add.rectangle({240, 28}, {480, 56}, {.fill = rgb(0x1b2140)});
        add.text({20, 28}, concat("Level ", progress_.level), {.size = 18}).setOrigin({0, 0.5F});
        score_ = add.text({240, 28}, concat(progress_.score), {.size = 28, .bold = true});
        lives_ = add.group({452, 28});
        for (int i = 0; i < progress_.lives; ++i)
            add.to(lives_).circle(toVec2({-22 * i, 0}), 7, {.fill = rowColors[0]});

        physics().bodies().setOptions({.bounds = {0, 56, 480, 2000}});
        buildWall();
        trail_ = add.emitter({}, {.radius = 7,
                                  .life = {250ms},
                                  .speed = {0},
                                  .endScale = 0.2F,
                                  .color = rowColors[4].withAlpha(0.5F)});
        sparks_ = add.emitter(
            {}, {.life = {300ms, 700ms}, .area = {40, 16}, .speed = {40, 200}, .gravity = {0, 500}});
        paddle_ = add.rectangle({240, 630}, {96, 16}, {.fillBottom = rowColors[4], .cornerRadius = 8});
        ball_ = add.circle({240, 612}, 8);
        ball_.setTag("ball");
        message_ = add.text({240, 440}, "Tap, click or press Space", {.size = 24, .align = Align::Center});

        physics().add(paddle_, {.type = BodyType::Static, .oneWay = true});
        physics().add(ball_, {.bounce = 1});
        physics().onCollide(ball_, bricks_, [this](Node, Node brick) { hit(brick); });
        physics().onCollide(ball_, paddle_,
                            [this](Node, Node) { launch((ball_.position().x - paddle_.position().x) / 56); });

        input().bind("left", {Key::Left, Key::A, Pad::LeftStickLeft});
        input().bind("right", {Key::Right, Key::D, Pad::LeftStickRight});
        input().bind("serve", {Key::Space, Pad::South});
        onPointer([this](const PointerEvent& event) {
            steer(event.position.x);
            if (event.phase == PointerEvent::Up) serve();
        });
    }

    void buildWall() {
        bricks_ = add.group();
        const auto rows = split(walls[static_cast<std::size_t>(progress_.level - 1) % walls.size()], ' ');
        for (std::size_t row = 0; row < rows.size(); ++row) {
            for (std::size_t column = 0; column < 10; ++column) {
                const char hits = rows[row][std::min(column, 9 - column)];
                const Vec2 cell{static_cast<float>(column), static_cast<float>(row)};
                if (hits != '.') addBrick(cell, hits - '0', rowColors[row]);
            }
        }
        tween(bricks_.members()).scale(1).ease(Ease::BackOut).stagger(8ms);
    }

    void addBrick(Vec2 cell, int hits, Color color) {
        const Shape brick = add.to(bricks_).rectangle(cell * Vec2{45, 26} + Vec2{37.5F, 130}, {41, 22},
                                                      {.fillBottom = rgb(0xb8bcd0), .cornerRadius = 5});
        physics().add(brick, {.type = BodyType::Static});
        brick.setTint(color);
        brick.setScale(0);
        setHits(brick, hits);
    }

    static void setHits(Shape brick, int hits) {
        ShapeStyle style = brick.style();
        style.fill = rgb(hits > 1 ? 0x555a70 : 0xffffff);
        style.strokeWidth = 2 * static_cast<float>(hits - 1);
        brick.setStyle(style);
        brick.setValue(hits);
    }

    void update() override {
        steer(paddle_.position().x + 8 * input().axis("left", "right"));
        if (input().pressed("serve")) serve();
        if (state_ == State::Serving) ball_.setPosition(paddle_.position() - Vec2{0, 18});
        if (state_ == State::Playing && ball_.position().y > size().y + 20) loseLife();
        trail_.setSource(ball_.position());
        trail_.setRate(state_ == State::Playing ? 60 : 0);
    }

    /// What a replay checks, besides the bodies and the random generator.
    void hash(Hasher& hasher) const override {
        hasher.add(progress_.level, progress_.score, progress_.lives, state_);
    }

    void steer(float x) { paddle_.setPosition({std::clamp(x, 48.0F, size().x - 48), paddle_.position().y}); }

    void serve() {
        if (state_ == State::Over) start<Play>().fade();
        if (state_ != State::Serving) return;
        state_ = State::Playing;
        message_.setText("");
        launch(random().real(-0.4F, 0.4F));
    }

    /// Sends the ball up, leaning from -1 (left) to 1 (right).
    void launch(float lean) {
        const float speed = std::min(360 + 40 * static_cast<float>(progress_.level), 720.0F);
        physics().setVelocity(ball_, direction(60_deg * lean - 90_deg) * speed);
    }

    void stop(State state) {
        state_ = state;
        physics().setVelocity(ball_, {});
    }

    void hit(Node brick) {
        sparks_.burst(brick.value() > 1 ? 5 : 18, brick.position(), brick.tint());
        score_.setText(concat(progress_.score += 10));
        score_.setScale(1.3F);
        tween(score_).scale(1);
        if (brick.value() > 1) return setHits(brick.as<Shape>(), brick.value() - 1);
        brick.destroy();
        if (bricks_.count() > 0) return;
        stop(State::Cleared);
        message_.setText("Cleared!");
        recordScore();
        ++progress_.level;
        after(*this, 1s, [this] { start<Play>(progress_).fade(); });
    }

    void loseLife() {
        camera().shake(8, 300ms);
        lives_.members().back().destroy();
        const int best = recordScore();
        stop(--progress_.lives > 0 ? State::Serving : State::Over);
        if (state_ == State::Over) message_.setText(concat("Game over\nBest score: ", best));
        if (state_ == State::Serving) ball_.teleport(paddle_.position() - Vec2{0, 18});
    }

    /// Returns the best score so far.
    int recordScore() {
        const auto keepBest = [this](Json& best) { best = std::max(best.integer(), progress_.score); };
        return saves().update(bestScore, keepBest).integer();
    }

    Physics& physics() { return use<Physics>(); }

    Progress progress_;
    State state_ = State::Serving;
    Group bricks_, lives_;
    Shape paddle_, ball_;
    Text score_, message_;
    Emitter trail_, sparks_;
};

} // namespace breakout
