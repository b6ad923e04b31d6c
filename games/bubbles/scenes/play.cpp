#include "bubbles/scenes/play.hpp"

#include "bubbles/scenes/lobby.hpp"

#include <algorithm>

namespace bubbles {

using namespace skiff;

void Play::create() {
    const Mode mode = round_.mode();
    round_ = Round(mode, random().next());
    const Date today = system().today();
    kept_.day = today.year * 10000 + today.month * 100 + today.day;
    kept_.round = static_cast<int>((random().next() ^ static_cast<std::uint32_t>(system().unixTime())) >> 1);
    bestBefore_ = readScores(saves(), mode).best();

    background().setVisible(false);
    sea_ = Sea(*this);
    art_ = BubbleArt(assets());
    lenses_ = Lenses(*this, [this](const Painter& painter) { paintScenery(painter); });
    sight_ = assets().frame(atlas, "sight");
    add.drawing({}, [this](const Painter& painter) { paintWater(painter); });
    splashes_ = Splashes(*this);
    add.drawing({}, [this](const Painter& painter) { paintOnTop(painter); });
    banner_ = add.text({field.width / 2, 140}, {},
                       {.size = 36, .bold = true, .stroke = rgb(0x04407a), .strokeWidth = 2.5F});

    onPointer([this](const PointerEvent& event) { point(event); });
    every(*this, 2s, [this] { keepScore(); });
    system().focusLost.on(*this, [this] { keepScore(); });
    steering_ = input().device() == Device::Keyboard || input().device() == Device::Gamepad;
    showBanner(tr(concat("bubbles.mode.", nameOf(mode))));
    hint("bubbles.help.pop");
    if (mode == Mode::Zen) hint("bubbles.hint.zen");
}

/// On a wide screen the bars stand beside the field, which then has all of the height.
void Play::build() {
    const PanelStyle side{.padding = squat() ? 12.0F : 24.0F, .align = {0.5F, 0}};
    const auto sideBar = [&](Edge edge) {
        const Panel bar = ui().bar(edge, side);
        bar.picture({}, {}, {.size = {1, squat() ? 8.0F : 20.0F}});
        return bar;
    };
    const Panel bar = landscape() ? sideBar(Edge::End) : topBar();
    if (landscape()) {
        iconButton(sideBar(Edge::Start), "pause", "kit.pause", [this] { pause(); });
    } else {
        bar.spacer();
    }
    scoreboard_ = Scoreboard(*this, bar, round_, bestBefore_);
}

void Play::arrange(const Rect& area) {
    sea_.fit(area);
    ui().keepClear(Rect::around(camera().toScreen(field.center()), field.size() * camera().zoom()));
}

void Play::update() {
    rigged_ = rigged_ || (system().rigged() && !round_.over());
    splashes_.step();
    steer();
    show(round_.step());
    scoreboard_.update();
    introduceKinds();
}

void Play::hash(Hasher& hasher) const {
    round_.hash(hasher);
    hasher.add(cursor_.position);
}

void Play::addPauseItems(kit::Screen& sheet, Panel items) {
    sheet.button(items, "grid", "bubbles.modes", [this] { go<Lobby>(round_.mode()); });
}

/// A tap counts when the finger lands, not when it lifts: by then the bubble has moved on.
void Play::point(const PointerEvent& event) {
    if (ui().busy() || !field.grown(round_.tapRadius()).contains(event.position)) return;
    const bool pressed = event.phase == PointerEvent::Down && event.button == MouseButton::Left;
    const bool dragged = event.phase == PointerEvent::Move &&
                         (event.device == Device::Touch || input().down(MouseButton::Left));
    if (pressed) steering_ = false;
    if (pressed || (dragged && round_.mode() == Mode::Zen && round_.wouldHit(event.position)))
        show(round_.tap(event.position));
}

void Play::steer() {
    const Input& keys = input();
    const Vec2 held{keys.axis("bubbles.left", "bubbles.right"), keys.axis("bubbles.up", "bubbles.down")};
    const Vec2 steering = ui().busy() ? Vec2{} : held;
    const bool fired = !ui().busy() && keys.pressed("bubbles.pop");
    steering_ = steering_ || fired || steering != Vec2{};
    if (fired) show(round_.tap(cursor_.position));
    if (steering_) cursor_.step(steering, round_.bubbles());
}

void Play::show(const Events& events) {
    for (const Event& event : events) {
        splashes_.show(event, round_);
        if (event.type == Event::Wave) showBanner(tr("bubbles.waveNumber", {{"number", round_.wave()}}));
        if (event.type == Event::LifeLost)
            system().announce(concat(tr("bubbles.lives"), ": ", round_.lives()));
        if (event.type != Event::Over) continue;
        keepScore();
        showBanner(tr("bubbles.over"));
        // The wait keeps the last, hurried taps off the buttons of the results.
        after(*this, 1300ms, [this] { finish(); });
    }
}

void Play::showBanner(const std::string& text) {
    system().announce(text);
    banner_.setText(text);
    const float scale = std::min(1.0F, (field.width - 32) / std::max(1.0F, banner_.size().x));
    banner_.setAlpha(1);
    banner_.setScale(reducedMotion() ? scale : scale / 2);
    tween(banner_).scale(scale).over(320ms).ease(Ease::BackOut);
    tween(banner_).alpha(0).delay(950ms).over(300ms);
}

void Play::introduceKinds() {
    constexpr std::array names{"", "giant", "shell", "pearl", "bomb", "frost", "heart", "urchin"};
    if (round_.mode() != Mode::Arcade) return;
    for (const Bubble& bubble : round_.bubbles()) {
        const auto kind = static_cast<unsigned>(bubble.kind);
        if ((kindsSeen_ >> kind & 1U) != 0 || bubble.position.y > field.height - 40) continue;
        kindsSeen_ |= 1U << kind;
        hint(concat("bubbles.kind.", names[kind]));
    }
}

/// A round is entered while it goes on, so that a closed tab loses no record.
void Play::keepScore() {
    if (rigged_) return;
    if (std::exchange(kept_.score, round_.tally().score) != round_.tally().score)
        saveScore(saves(), round_.mode(), kept_);
}

void Play::finish() {
    const Tally& tally = round_.tally();
    const ScoreTable table = readScores(saves(), round_.mode());
    const int place = rigged_ ? 0 : table.placeOf(kept_.round);
    const bool record = place == 1;
    kit::Results results{
        .heading = tr(record ? "bubbles.record" : "bubbles.over"), .won = record, .closable = false};
    if (place > 1) results.note = tr("bubbles.place", {{"number", place}});
    if (rigged_) results.note = tr("kit.rigged");
    const bool classic = round_.mode() == Mode::Classic;
    const auto addFigure = [&](std::string_view key, std::string value) {
        results.figures.push_back({tr(key), std::move(value), record && results.figures.empty()});
    };
    addFigure(classic ? "bubbles.hits" : "kit.score", concat(tally.score));
    if (classic) {
        addFigure("bubbles.accuracy", concat(tally.accuracy(), '%'));
    } else {
        addFigure("bubbles.wave", concat(round_.wave()));
        addFigure("bubbles.chain", concat(tally.longestChain));
    }
    if (!record) addFigure("kit.best", concat(table.best()));
    results.buttons.push_back({"restart", tr("kit.playAgain"), [this] { restart(); }});
    results.buttons.push_back(
        {"trophy", tr("bubbles.table"), [this] { go<Lobby>(round_.mode(), kept_.round); }});
    showResults(std::move(results));
}

void Play::paintScenery(const Painter& painter) const {
    sea_.paintBehind(painter);
    if (const int frost = round_.frost()) {
        const float strength = static_cast<float>(std::min({frost / 2, Round::frostTicks - frost, 20})) / 20;
        painter.rectangle(painter.view(), {.fill = rgb(0xd8f6ff).withAlpha(0.3F * strength),
                                           .fillBottom = rgb(0x9fd8ff).withAlpha(0.16F * strength)});
    }
}

void Play::paintWater(const Painter& painter) const {
    paintScenery(painter);
    // All lenses come first, so that none hides the bubble beside it.
    for (Bubble bubble : round_.bubbles()) {
        bubble.position -= bubble.motion * (1 - painter.progress());
        lenses_.paint(painter, bubble);
    }
    const float seconds = sceneryTime(*this, painter);
    for (Bubble bubble : round_.bubbles()) {
        bubble.position -= bubble.motion * (1 - painter.progress());
        art_.paint(painter, bubble, seconds);
        if (round_.mode() != Mode::Arcade || !mustPop(bubble.kind) || bubble.position.y > 110) continue;
        // A ring closes in on each bubble that is about to cost a life.
        const float danger = std::min(1.0F, (110 - bubble.position.y) / 50);
        painter.circle(
            {bubble.position, bubble.radius + 9 - 6 * danger},
            {.fill = colors::transparent, .stroke = kit::coral.withAlpha(danger), .strokeWidth = 2.5F});
    }
    splashes_.paintInWater(painter);
}

void Play::paintOnTop(const Painter& painter) const {
    sea_.paintInFront(painter);
    splashes_.paintOnTop(painter);
    if (!steering_ || round_.over()) return;
    const bool aimed = round_.wouldHit(cursor_.position);
    paintTurned(painter, sight_, cursor_.position - cursor_.motion * (1 - painter.progress()),
                Vec2{1, 1} * (aimed ? 32 : 38), aimed ? 45_deg : 0_deg, aimed ? kit::gold : colors::white);
}

} // namespace bubbles
