#pragma once

#include <skiff/nodes/tile_map_view.hpp>
#include <skiff/rigid/rigid_physics.hpp>
#include <skiff/skiff.hpp>
#include <skiff/ui/ui.hpp>

#include <algorithm>

namespace catapult {

using namespace skiff;

inline const Config config{.id = "catapult", .title = "Catapult", .size = {420, 420}, .scale = Scale::Expand};
inline const Save progress{"level"};
constexpr int levels = 5;
constexpr float ground = 400;
constexpr Vec2 muzzle{115, 272}; // Where a stone leaves the arm.
constexpr Vec2 gravity{0, 800};

/// One level. Its towers are a Tiled map, whose tileset gives each piece its strength, density and sound.
class Siege : public Scene {
    void preload(Loader& load) override {
        level_ = std::clamp<int>(saves().read(progress).integer(1), 1, levels);
        load.tileMap("level", concat("levels/", level_, ".tmx"));
        load.atlas("art", "art.json");
        load.font("rubik", "bold.ttf");
        load.music("theme", "sounds/theme.mp3");
        for (const char* name : {"throw", "knock", "wood", "rock", "blast", "squeak", "win", "lose"})
            load.sound(name, concat("sounds/", name, ".mp3"));
    }

    void create() override {
        rigid().setOptions({.gravity = gravity});
        addLand();
        addTowers();
        addCatapult();
        dust_ =
            add.emitter({}, {.radius = 6, .life = {400ms, 800ms}, .speed = {60, 320}, .gravity = gravity});
        status_ = use<Ui>().bar(Edge::Top).label("", {.filled = true});
        hint_ = use<Ui>()
                    .bar(Edge::Bottom)
                    .label("Drag back and let go, or use the arrows and Space", {.align = Align::Center});
        input().bindStick("aim", {sticks::arrows, sticks::wasd, sticks::left, sticks::dpad});
        input().bind("throw", {Key::Space, Pad::South});
        onPointer([this](const PointerEvent& event) { drag(event); });
        audio().playMusic("theme");
        run(*this, [this] { return play(); });
    }

    /// The whole field is always in view. A tall screen gets more sky, and more soil to drag on.
    void resize() override {
        const float zoom = std::min(safeArea().size().x / 900, size().y / 520);
        const float height = size().y / zoom;
        camera().setZoom(zoom);
        camera().setPosition({450, ground - 150 - height * 0.05F});
        sky_.setSize(size());
    }

    void update() override {
        aim_ += input().stick("aim") * 7;
        aim_ = {std::max(aim_.x, 60.0F), std::min(aim_.y, 0.0F)};
        aim_ = normalized(aim_) * std::min(length(aim_), 950.0F);
        if (input().pressed("throw")) ready_ = false;
        if (ready_) arm_.setRotation(degrees(45 - length(aim_) / 18));
        pieces_.forEach([this](Node piece) {
            if (piece.value() <= 0 || std::abs(piece.position().x - 450) > 520) smash(piece);
        });
        status_.setText(concat("Level ", level_, " of ", levels, "  ·  Stones ", stones_));
    }

    void hash(Hasher& hasher) const override { hasher.add(aim_, stones_, ready_); }

    void addLand() {
        sky_ = add.to(backdrop()).rectangle({}, size(), {.fill = rgb(0x4aa5ee), .fillBottom = rgb(0xfdf6dc)});
        sky_.setOrigin({0, 0});
        for (const Vec2 at : {Vec2{90, 90}, {420, 20}, {820, 70}, {230, -240}, {690, -420}})
            tween(add.sprite(at, "art", "cloud")).x(at.x + 60).over(20s).yoyo().repeat(forever);
        add.repeating({450, ground - 130}, {4000, 220}, art("mountains"));
        add.repeating({450, ground - 60}, {4000, 120}, art("hills"));
        rigid().add(add.repeating({450, ground + 1000}, {4000, 2000}, art("soil")),
                    {.type = BodyType::Static});
        add.repeating({450, ground + 14}, {4000, 28}, art("turf"));
    }

    void addTowers() {
        stones_ = assets().tileMap("level").properties["stones"].integer();
        map_ = TileMapView(*this, assets().tileMap("level"));
        pieces_ = add.group();
        for (const std::string_view kind : {"block", "roof", "keg", "goblin"}) {
            for (const Sprite piece : map_.spawn(kind, {.into = pieces_})) {
                RigidOptions body{.round = kind == "goblin", .spinDamping = 1};
                body.density = static_cast<float>(map_.fields(piece)["density"].number());
                if (kind == "roof") body.shapes = {RigidShape::polygon({{-60, 25}, {0, -25}, {60, 25}})};
                rigid().add(piece, body);
                piece.setValue(map_.fields(piece)["strength"].integer());
            }
        }
        rigid().onTouch(pieces_, world(), [this](Node piece, Node, const Impact& impact) {
            if (impact.speed < 90) return;
            piece.setValue(piece.value() - static_cast<int>(impact.speed));
            piece.flash();
            audio().play("knock", {.volume = impact.speed / 500, .pitchSpread = 0.2F, .limit = 4});
        });
    }

    void addCatapult() {
        arm_ = add.group({110, ground - 47});
        load_ = add.to(arm_).sprite({-85, -14}, "art", "stone");
        add.to(arm_).sprite({}, "art", "arm");
        add.sprite({110, ground}, "art", "cart");
        add.drawing({}, [this](const Painter& painter) {
            for (float t = 0.05F; ready_ && t < 0.62F; t += 0.05F) {
                const Vec2 at = muzzle + aim_ * t + gravity * (t * (t + tickSeconds) / 2);
                painter.circle({at, 7 - 6 * t}, {.stroke = rgb(0x22346b), .strokeWidth = 2});
            }
        });
    }

    /// A drag may begin anywhere, so that no finger hides the aim.
    void drag(const PointerEvent& event) {
        if (event.phase == PointerEvent::Down) grip_ = event.position;
        if (!grip_) return;
        const Vec2 pull = (*grip_ - event.position) * camera().zoom();
        const bool pulled = pull.x > 0 && length(pull) > 16;
        if (pulled) aim_ = pull * 7;
        if (pulled && event.phase == PointerEvent::Up) ready_ = false;
        if (event.phase == PointerEvent::Up || event.phase == PointerEvent::Cancel) grip_.reset();
    }

    Script play() {
        while (stones_ > 0 && !won()) {
            ready_ = true;
            load_.setVisible(true);
            co_await until([this] { return !ready_ || won(); });
            if (!won()) co_await throwStone();
        }
        // The last stone gets some time to bring things down.
        const auto limit = time() + 5s;
        co_await until([this, limit] { return won() || rigid().allAsleep() || time() > limit; });
        co_await wait(1s);
        showEnding();
    }

    Script throwStone() {
        const Vec2 velocity = aim_;
        --stones_;
        hint_.setAlpha(0);
        audio().play("throw");
        co_await tween(arm_).rotation(85_deg).over(100ms).ease(Ease::QuadIn);
        load_.setVisible(false);
        const Sprite stone = add.sprite(muzzle, "art", "stone");
        rigid().add(stone,
                    {.round = true, .density = 8, .velocity = velocity, .spinDamping = 2, .bullet = true});
        add.trail(stone, 300ms, {.width = 8});
        tween(stone).alpha(0).delay(5s).onComplete([stone] { stone.destroy(); });
        co_await tween(arm_).rotation(degrees(45 - length(aim_) / 18)).delay(600ms).over(900ms);
    }

    void smash(Node piece) {
        const Vec2 at = piece.position();
        const Json fields = map_.fields(piece);
        audio().play(fields["sound"].text(), {.pitchSpread = 0.1F, .limit = 3});
        dust_.burst(16, at, rgb(0xf3e3c3));
        if (piece.tag() == "keg") explode(at);
        piece.destroy();
    }

    void explode(Vec2 at) {
        for (const Node near : rigid().query(RigidShape::circle(130, at))) {
            rigid().applyImpulse(near, normalized(near.position() - at) * 420 * rigid().mass(near));
            near.setValue(near.value() - 250);
        }
        const Shape fire = add.circle(at, 50, {.fill = rgb(0xffb347), .softness = 24});
        tween(fire).scale(3).alpha(0).over(400ms).onComplete([fire] { fire.destroy(); });
        camera().shake(8, 400ms);
    }

    void showEnding() {
        ready_ = false;
        audio().play(won() ? "win" : "lose");
        if (won()) saves().write(progress, level_ % levels + 1);
        const bool last = level_ == levels;
        const char* title = !won() ? "Out of stones"
                            : last ? "The last tower has fallen!"
                                   : "Towers toppled!";
        const Panel dialog = use<Ui>().dialog(title, [] {}, 320);
        dialog.label(title, {.look = Look::Heading, .align = Align::Center});
        if (won()) dialog.label(concat("Stones to spare: ", stones_), {.align = Align::Center});
        const char* next = !won() ? "Try again" : last ? "Play again" : "Next level";
        dialog.button(next, [this] { restart().fade(); }, {.look = Look::Primary});
    }

    bool won() const { return !pieces_.find("goblin").alive(); }
    Frame art(std::string_view name) { return assets().frame("art", name); }
    RigidPhysics& rigid() { return use<RigidPhysics>(); }

    TileMapView map_;
    Group pieces_, arm_;
    Shape sky_;
    Sprite load_;
    Emitter dust_;
    Widget status_, hint_;
    std::optional<Vec2> grip_;
    Vec2 aim_{480, -420}; // The stone's velocity.
    bool ready_ = false;  // A stone waits in the arm.
    int level_ = 1;
    int stones_ = 0;
};

} // namespace catapult
