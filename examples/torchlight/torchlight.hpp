#pragma once

#include <skiff/nodes/lighting.hpp>
#include <skiff/nodes/physics.hpp>
#include <skiff/nodes/players.hpp>
#include <skiff/nodes/tile_map_view.hpp>
#include <skiff/paths/flow_field.hpp>
#include <skiff/paths/sight.hpp>
#include <skiff/skiff.hpp>
#include <skiff/ui/ui.hpp>

#include <algorithm>

namespace torchlight {

using namespace skiff;

inline const Config config{.id = "torchlight",
                           .title = "Torchlight",
                           .size = {420, 420},
                           .scale = Scale::Expand,
                           .background = rgb(0x08070d)};
inline const Save bestScore{"best"};

constexpr Color gold = rgb(0xffc53d);
constexpr Color firelight = rgb(0xffd9a8);
constexpr Color violet = rgb(0xa866f5);
constexpr Color ink = rgb(0x1c1829);
constexpr int mostHearts = 5;
constexpr int mostFoes = 400;
constexpr int ticksToKindle = 150;
constexpr float kindlingRange = 64;

/// The keeper speaks, a line at a time. As an overlay, it pauses the dungeon.
class Talk : public Scene {
public:
    explicit Talk(std::string_view lines) : lines_(lines) {}

private:
    void create() override {
        box_ = add.group();
        add.to(box_).rectangle({}, {396, 124},
                               {.fill = ink, .stroke = gold, .strokeWidth = 2, .cornerRadius = 14});
        add.to(box_).sprite({-152, 0}, "art", "keeper");
        const Vec2 arrow[] = {{-6, -4}, {6, -4}, {0, 4}};
        const Shape more = add.to(box_).polygon({178, 46}, arrow, {.fill = gold});
        tween(more).y(50).over(400ms).yoyo().repeat(forever);
        onTap([this](const PointerEvent&) { advance(); });
        advance();
    }

    void resize() override { box_.setPosition({size().x / 2, safeArea().bottom() - 74}); }

    void update() override {
        if (input().pressed("next")) advance();
    }

    /// The first press completes a line, and the next one moves on.
    void advance() {
        if (typing_.active()) return typing_.finish();
        if (lines_.empty()) return close();
        const std::string line = lines_.substr(0, lines_.find('\n'));
        lines_.erase(0, line.size() + 1);
        speech_.destroy();
        speech_ = add.to(box_).richText({-108, 0}, Markup(line), {.size = 17, .wrapWidth = 280});
        speech_.setOrigin({0, 0.5F});
        typing_ = speech_.type(45);
    }

    std::string lines_;
    Group box_;
    RichText speech_;
    Tween typing_;
};

/// Light the four braziers before the imps put your torch out. Two players share their hearts and score.
class Dungeon : public Scene {
public:
    /// A game that follows another skips the title and the keeper's greeting.
    explicit Dungeon(bool again = false) : again_(again) {}

private:
    struct Hero {
        Player player;
        Sprite body;
        Vec2 facing{1, 0};
        int reload = 0; // Ticks until the next shot.
    };

    void preload(Loader& load) override {
        load.atlas("art", "art.json");
        load.tileMap("dungeon", "dungeon.tmx");
        load.font("rubik", "bold.ttf");
        load.music("theme", "sounds/theme.mp3");
        for (const char* name : {"shot", "hit", "pop", "thud", "hurt", "heal", "ignite", "lose"})
            load.sound(name, concat("sounds/", name, ".mp3"));
    }

    void create() override {
        use<Ui>().setTheme({.surface = ink, .accent = rgb(0xc9531c), .shade = ink.withAlpha(0.4F)});
        addLevel();
        addHud();
        addRules();
        bindControls();
        use<Players>().ensure(1);
        use<Players>().onJoin([this](Player player) { addHero(player); });
        audio().playMusic("theme");
        again_ ? begin() : showTitle();
    }

    void resize() override {
        const Rect safe = safeArea();
        const Rect corner{safe.right() - 108, safe.y + 10, 98, 78};
        minimap_.setArea(corner);
        minimap_.fit(map().bounds());
        mapFrame_.setPosition(corner.center());
        status_.setPosition({safe.x + 12, safe.y + 12});
    }

    void update() override {
        if (!playing_) return;
        if (input().pressed("pause")) pause();
        std::vector<Vec2> goals;
        for (Hero& hero : heroes_) {
            steer(hero);
            goals.push_back(hero.body.position());
        }
        flow_.update(ground_, goals);
        foes_.forEach([this](Node foe) { chase(foe.as<Sprite>()); });
        braziers_.forEach([this](Node brazier) { kindle(brazier); });
        shield_ = std::max(shield_ - 1, 0);
        heroBodies_.setAlpha(shield_ % 12 < 6 ? 1 : 0.4F);
        scoreText_.setText(concat(score_));
    }

    /// The keeper has had his say.
    void resume() override {
        sticks_.setAlpha(1);
        if (lit_ == 4) showEnding("The dark is driven out");
    }

    void hash(Hasher& hasher) const override { hasher.add(score_, hearts_, lit_, shield_); }

    // Setting up

    void addLevel() {
        level_ = TileMapView(*this, map());
        ground_ = PathGrid(map(), *map().layer("walls"));
        physics().addTiles(level_, "walls");
        use<Lighting>().setAmbient(rgb(0x34345a)).castShadows(level_, "walls");

        lairs_ = add.group();
        braziers_ = add.group();
        pickups_ = add.group();
        foes_ = add.group();
        heroBodies_ = add.group();
        // What lies in front of the darkness shines by itself.
        bright_ = add.group();
        bright_.setDepth(use<Lighting>().darkness().depth() + 1);
        bolts_ = add.to(bright_).group();
        sparks_ = add.to(bright_).emitter({}, {.radius = 2.5F, .life = {200ms, 500ms}, .speed = {30, 150}});

        for (const Sprite lair : level_.spawn("lair", {.frame = art("lair"), .into = lairs_})) {
            add.light(lair, {.radius = 110, .color = violet, .shadows = false});
            for (int count = 0; count < 18; ++count) addFoe(lair, count == 0);
        }
        for (const Sprite brazier : level_.spawn("brazier", {.frame = art("brazier"), .into = braziers_}))
            add.light(brazier, {.radius = 90, .color = rgb(0xff8a5c), .shadows = false});
        for (const Sprite sconce : level_.spawn("sconce", {.frame = art("sconce")}))
            addFlame(sconce.position() - Vec2{0, 6}, 0.5F);
        add.to(bright_).drawing({}, [this](const Painter& painter) { paintKindling(painter); });

        const Sprite keeper = level_.spawn("keeper", {.frame = art("keeper"), .into = bright_}).front();
        keeper.setScale(0.45F);
        tween(keeper).y(keeper.position().y - 6).over(1s).ease(Ease::SineInOut).yoyo().repeat(forever);
    }

    void addFlame(Vec2 at, float scale) {
        const Sprite flame = add.to(bright_).sprite(at, "art", "flame-0");
        flame.setScale(scale);
        flame.play("flame");
        const Light light = add.light(at + Vec2{0, 22}, {.radius = 270 * scale, .color = firelight});
        tween(light).alpha(0.85F).over(1ms * random().between(140, 260)).yoyo().repeat(forever);
    }

    void addHud() {
        status_ = add.to(hud()).group();
        heartIcons_ = add.to(status_).group();
        for (float x = 11; x < 24 * mostHearts; x += 24) add.to(heartIcons_).sprite({x, 10}, "art", "heart");
        scoreText_ = add.to(status_).text({0, 26}, "0", {.size = 22, .color = gold, .strokeWidth = 3});
        scoreText_.setOrigin({0, 0});

        // The minimap is a second view of the level, with marks that only it sees.
        const Node marks = add.drawing({}, [this](const Painter& painter) { paintMarks(painter); });
        camera().ignore(marks);
        minimap_ = addView({.background = ink, .takesPointers = false});
        minimap_.ignore(use<Lighting>().darkness()).ignore(bright_).ignore(foes_);
        const ShapeStyle frame{
            .fill = colors::transparent, .stroke = rgb(0x9c93ab), .strokeWidth = 2, .cornerRadius = 3};
        mapFrame_ = add.to(hud()).rectangle({}, {100, 80}, frame);
    }

    void addRules() {
        physics().onOverlap(bolts_, level_, [this](Node bolt, Node, const Impact& impact) {
            sparks_.burst(3, impact.point, gold);
            bolt.destroy();
        });
        physics().onOverlap(bolts_, foes_, [this](Node bolt, Node foe) {
            bolt.destroy();
            wound(foe, 1);
        });
        physics().onCollide(heroBodies_, foes_, [this](Node body, Node) { hurt(body); });
        physics().onOverlap(heroBodies_, pickups_, [this](Node, Node heart) {
            heart.destroy();
            audio().play("heal");
            setHearts(hearts_ + 1);
        });
    }

    void bindControls() {
        input().bindStick("move", {sticks::wasd, sticks::left, sticks::dpad});
        input().bindStick("aim", {sticks::right});
        input().bind("fire", {Key::Space, MouseButton::Left, Pad::South, Pad::RightTrigger});
        input().bind("next", {Key::Space, Key::Enter, Pad::South});
        input().bind("pause", {Key::Escape, Key::P, Pad::Start});
        input().bind("join", {Pad::North});
        input().bindStick(secondKeys("move"), {sticks::arrows});
        input().bind(secondKeys("fire"), {Key::ShiftRight});
        input().bind(secondKeys("join"), {Key::Enter});
    }

    void begin() {
        playing_ = true;
        sticks_ = use<Ui>().touchControls({.leftStick = "move", .rightStick = "aim"});
        use<Ui>().row({.padding = 8, .anchor = {0.5F, 0}}).button("II", [this] { pause(); });
        use<Players>().allowJoining("join", 2);
        every(*this, 600ms, [this] { breed(); });
        if (!again_) talk("greeting");
    }

    void talk(std::string_view speech) {
        sticks_.setAlpha(0);
        overlay<Talk>(map().object("keeper")->properties[speech].text());
    }

    // Heroes

    void addHero(Player player) {
        const Vec2 at = heroes_.empty() ? map().object("start")->position : heroes_[0].body.position();
        const Sprite body = add.to(heroBodies_).sprite(at, "art", concat("hero-", player.index(), "/stand"));
        body.setTag(concat("hero-", player.index()));
        physics().add(body, {.box = Rect::around({}, {18, 18}), .mass = 5, .crowd = true});
        add.light(body, {.radius = 290, .color = firelight, .intensity = 1.4F, .softness = 6});
        audio().addListener(body);
        heroes_.push_back({player, body});
        camera().followAll(heroBodies_.members(), {.margin = 110, .minZoom = 0.3F, .maxZoom = 0.95F});
    }

    void steer(Hero& hero) {
        const Vec2 move = hero.player.stick("move");
        physics().setVelocity(hero.body, move * 135);
        hero.body.play(concat(move == Vec2{} ? "stand-" : "walk-", hero.player.index()));
        if (move != Vec2{}) hero.facing = move;

        const Vec2 aim = aimOf(hero);
        if (aim != Vec2{}) hero.facing = aim;
        hero.body.setFlip(hero.facing.x < 0);
        if (--hero.reload > 0 || aim == Vec2{}) return;
        hero.reload = 8;
        shoot(hero.body.position(), angleOf(aim));
    }

    /// Where a hero shoots, or zero: along a stick, at the mouse, or with a key at the nearest foe in sight.
    Vec2 aimOf(const Hero& hero) {
        const Vec2 from = hero.body.position();
        if (!hero.player.down("fire")) return hero.player.stick("aim");
        if (const auto mouse = hero.player.mouse(); mouse && input().down(MouseButton::Left))
            return camera().toWorld(*mouse) - from;
        Vec2 nearest = normalized(hero.facing) * 260;
        foes_.forEach([&](Node foe) {
            const Vec2 way = foe.position() - from;
            if (length(way) < length(nearest) && lineOfSight(ground_, from, foe.position())) nearest = way;
        });
        return nearest;
    }

    /// Each lit brazier adds a bolt to the fan.
    void shoot(Vec2 from, Angle aim) {
        for (int step = -lit_; step <= lit_; step += 2) {
            const Angle angle = aim + 4_deg * static_cast<float>(step);
            const Vec2 velocity = direction(angle) * 480;
            const Sprite bolt = add.to(bolts_).sprite(from, "art", "bolt");
            bolt.setRotation(angle);
            physics().add(bolt, {.box = Rect::around({}, {10, 10}), .velocity = velocity, .sensor = true});
            after(bolt, 700ms, [bolt] { bolt.destroy(); });
        }
        audio().play("shot", {.pitchSpread = 0.12F, .limit = 3});
    }

    void hurt(Node body) {
        if (shield_ > 0 || !playing_) return;
        shield_ = 90;
        setHearts(hearts_ - 1);
        body.flash(rgb(0xff4d63), 300ms);
        hitStop(120ms);
        camera().shake(7, 300ms);
        audio().play("hurt");
        for (const Hero& hero : heroes_) hero.player.rumble(0.7F, 150ms);
        flare(body.position(), 70); // Room to get away.
        if (hearts_ > 0) return;
        stopPlaying();
        audio().play("lose");
        tween(heroBodies_.members()).rotation(90_deg).alpha(0).over(900ms);
        after(*this, 1s, [this] { showEnding("Your torch has gone out"); });
    }

    void setHearts(int hearts) {
        hearts_ = std::min(hearts, mostHearts);
        int index = 0;
        heartIcons_.forEach(
            [&](Node icon) { icon.setTint(index++ < hearts_ ? colors::white : rgb(0x404860)); });
    }

    // Foes

    void addFoe(Node lair, bool brute) {
        const char* kind = brute ? "brute" : "imp";
        const Vec2 offset{random().real(-28, 28), random().real(-28, 28)};
        const Sprite foe = add.to(foes_).sprite(lair.position() + offset, "art", concat(kind, "-0"));
        foe.setTag(kind);
        foe.setValue(brute ? 14 : 2); // Its health.
        foe.play(kind);
        const float width = brute ? 28 : 16;
        physics().add(foe, {.box = Rect::around({}, {width, width}), .mass = width / 16, .crowd = true});
    }

    /// Lairs that are not right beside a hero send out more, and faster with each lit brazier.
    void breed() {
        for (int count = 0; playing_ && count < 2 + 2 * lit_; ++count) {
            const Node lair = lairs_.pick(random());
            const bool brute = random().chance(0.04F);
            if (foes_.count() < mostFoes && flow_.costAt(lair.position()) > 5) addFoe(lair, brute);
        }
    }

    /// Foes wake when the way to a hero is short. Each lit brazier draws them from further off.
    void chase(Sprite foe) {
        const bool awake = flow_.costAt(foe.position()) < static_cast<float>(14 + 10 * lit_);
        const Vec2 way = awake ? flow_.direction(foe.position()) : Vec2{};
        physics().setVelocity(foe, way * (foe.tag() == "brute" ? 40 : 56));
        if (awake) foe.setFlip(way.x < 0);
    }

    void wound(Node foe, int damage) {
        const Vec2 at = foe.position();
        foe.setValue(foe.value() - damage);
        foe.flash(colors::white, 120ms);
        if (foe.value() > 0) {
            audio().play("hit", {.pitchSpread = 0.2F, .limit = 3, .at = at});
            return;
        }
        const bool brute = foe.tag() == "brute";
        foe.destroy();
        score_ += brute ? 100 : 10;
        sparks_.burst(brute ? 40 : 8, at, brute ? rgb(0x5fd9b8) : violet);
        audio().play(brute ? "thud" : "pop", {.pitchSpread = 0.2F, .limit = 4, .at = at});
        if (!brute) return;
        hitStop(60ms);
        camera().shake(4, 200ms);
        const Sprite heart = add.to(pickups_).sprite(at, "art", "heart");
        physics().add(heart, {.type = BodyType::Static, .sensor = true});
        tween(heart).alpha(0).delay(12s).over(2s).onComplete([heart] { heart.destroy(); });
    }

    /// A ring of fire, which burns all foes inside it.
    void flare(Vec2 at, float radius) {
        const ShapeStyle style{.fill = gold.withAlpha(0.25F), .stroke = gold, .strokeWidth = 4};
        const Shape ring = add.to(bright_).circle(at, radius, style);
        ring.setScale(0.3F);
        tween(ring).scale(1).alpha(0).over(450ms).ease(Ease::QuadOut).onComplete([ring] { ring.destroy(); });
        foes_.forEach([&](Node foe) {
            if (distance(foe.position(), at) < radius) wound(foe, 7);
        });
    }

    // Braziers. The value of each counts the ticks that heroes have spent beside it.

    void kindle(Node brazier) {
        const Vec2 at = brazier.position();
        const auto beside = [at](const Hero& hero) {
            return distance(hero.body.position(), at) < kindlingRange;
        };
        if (brazier.value() == ticksToKindle || std::ranges::none_of(heroes_, beside)) return;
        brazier.setValue(brazier.value() + 1);
        sparks_.burst(1, at, gold);
        if (brazier.value() < ticksToKindle) return;

        score_ += 500;
        setHearts(hearts_ + 1);
        addFlame(at - Vec2{0, 5}, 1.3F);
        flare(at, 200);
        audio().play("ignite");
        use<Ui>().toast(concat(++lit_, " of 4 braziers lit"));
        if (lit_ == 4) win();
    }

    void win() {
        score_ += 1000 * hearts_;
        stopPlaying();
        foes_.forEach([this](Node foe) { wound(foe, 100); });
        use<Lighting>().setAmbient(rgb(0xc8b8b0));
        after(*this, 1s, [this] { talk("thanks"); });
    }

    void paintKindling(const Painter& painter) const {
        braziers_.forEach([&](Node brazier) {
            const float share = static_cast<float>(brazier.value()) / ticksToKindle;
            if (share == 1) return;
            painter.circle({brazier.position(), kindlingRange * share}, {.fill = gold.withAlpha(0.18F)});
            painter.circle({brazier.position(), kindlingRange},
                           {.fill = colors::transparent, .stroke = gold.withAlpha(0.5F), .strokeWidth = 2});
        });
    }

    void paintMarks(const Painter& painter) const {
        foes_.forEach([&](Node foe) { painter.circle({foe.position(), 14}, {.fill = violet}); });
        braziers_.forEach([&](Node brazier) {
            const Color fill = brazier.value() == ticksToKindle ? gold : ink;
            painter.circle({brazier.position(), 56}, {.fill = fill, .stroke = gold, .strokeWidth = 24});
        });
        for (const Hero& hero : heroes_) painter.circle({hero.body.position(), 44}, {.fill = colors::white});
    }

    // Menus

    Panel openMenu(std::string_view title, Function<void()> onDismiss = [] {}) {
        const Panel menu = use<Ui>().dialog(title, std::move(onDismiss), 380);
        menu.label(title, {.look = Look::Heading, .align = Align::Center, .color = gold});
        return menu;
    }

    void showTitle() {
        menu_ = openMenu("Torchlight");
        menu_.label("Move with WASD or the left stick. Shoot with the mouse, Space or the right stick.",
                    {.align = Align::Center});
        menu_.label("A friend joins with Enter (arrows and right Shift), or a gamepad's top button.",
                    {.align = Align::Center, .textSize = 13});
        menu_.label(concat("Best ", saves().read(bestScore).integer()),
                    {.align = Align::Center, .color = gold});
        const auto play = [this] {
            menu_.destroy();
            begin();
        };
        menu_.button("Play", play, {.look = Look::Primary});
    }

    void pause() {
        if (!playing_) return;
        setWorldSpeed(0);
        const auto goOn = [this] {
            menu_.destroy();
            setWorldSpeed(1);
        };
        menu_ = openMenu("Paused", goOn);
        menu_.button("Go on", goOn, {.look = Look::Primary});
    }

    void stopPlaying() {
        playing_ = false;
        for (const Hero& hero : heroes_) physics().setVelocity(hero.body, {});
        saves().update(bestScore, [this](Json& best) { best = std::max<int>(best.integer(), score_); });
    }

    void showEnding(std::string_view title) {
        menu_ = openMenu(title);
        menu_.label(concat("Score ", score_), {.align = Align::Center, .textSize = 24});
        menu_.label(concat("Best ", saves().read(bestScore).integer()), {.align = Align::Center});
        menu_.button("Play again", [this] { start<Dungeon>(true).fade(); }, {.look = Look::Primary});
    }

    const TileMap& map() { return assets().tileMap("dungeon"); }
    Frame art(std::string_view name) { return assets().frame("art", name); }
    Physics& physics() { return use<Physics>(); }

    TileMapView level_;
    PathGrid ground_;
    FlowField flow_;
    std::vector<Hero> heroes_;
    Group lairs_, braziers_, pickups_, foes_, heroBodies_, bright_, bolts_;
    Emitter sparks_;

    Group status_, heartIcons_;
    Text scoreText_;
    Panel sticks_;
    Camera minimap_;
    Shape mapFrame_;
    Panel menu_;

    bool again_;
    bool playing_ = false;
    int score_ = 0;
    int hearts_ = mostHearts;
    int lit_ = 0;
    int shield_ = 0; // Ticks for which the heroes cannot be hurt.
};

} // namespace torchlight
