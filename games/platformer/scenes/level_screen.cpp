#include "platformer/scenes/level_screen.hpp"

#include "platformer/scenes/progress.hpp"

#include <utility>

namespace platformer {

using namespace skiff;

namespace {

constexpr int rewindSpeed = 2;
constexpr int cheerTicks = 70;

} // namespace

LevelScreen::Attempt::Attempt(kit::Screen& screen, Level read, const TileMap& map)
    : level(std::move(read)), timeline(level), view(screen, map, timeline.now()) {
    trail.reserve(longestGhost);
}

void LevelScreen::create() {
    background().setVisible(false);
    const Factory over = add.to(hud());
    veil_ = over.rectangle(
        {}, {}, {.fill = rgb(0x5b3fd0).withAlpha(0.32F), .fillBottom = kit::rose.withAlpha(0.16F)});
    veil_.setOrigin({0, 0});
    rewindMark_ = over.sprite({}, atlas, "icon/rewind");
    rewindMark_.setScale(1.4F);
    veil_.setAlpha(0);
    rewindMark_.setAlpha(0);
    tape_ = camera().addEffect(Shader{"platformer/rewind"}).setEnabled(false);
}

Result<> LevelScreen::begin(const std::string& key, std::string_view fileName) {
    const TileMap& map = assets().tileMap(key);
    Result<Level> level = readLevel(map, fileName);
    if (!level) return level.error();
    key_ = key;
    attempt_ = std::make_unique<Attempt>(*this, *std::move(level), map);
    retryAsked_ = false;
    rebuild();
    return {};
}

void LevelScreen::startOver() {
    // The map has been read before, so it cannot fail now.
    if (attempt_) static_cast<void>(begin(key_, {}));
}

void LevelScreen::build() {
    const Panel top = topBar();
    top.spacer();
    coins_ = Readout(*this, top, assets().frame(atlas, "coin/0"), "platformer.coins", 110);
    clock_ = Readout(*this, top, icon("clock"), "kit.time", 114);
    controls_.build(*this, true);
    bubble_.build(*this);
    ghostShown_ = option("platformer.ghost");
    showFigures();
}

void LevelScreen::arrange(const Rect& /*area*/) {
    const Rect stage = controls_.stage(*this);
    veil_.setSize(stage.size());
    rewindMark_.teleport(stage.size() * Vec2{0.5F, 0.26F});
    if (!attempt_) return;
    attempt_->view.frame(stage);
    attempt_->view.show(*game(), {}, 0);
}

void LevelScreen::addPauseItems(kit::Screen& sheet, Panel items) {
    sheet.button(items, "flag", action::retry, [this, &sheet] {
        retryAsked_ = true;
        sheet.close();
    });
}

void LevelScreen::update() {
    Buttons buttons = controls_.read(*this);
    if (!attempt_) return;
    buttons.retry = std::exchange(retryAsked_, false) || buttons.retry;
    attempt_->rigged = (attempt_->rigged && game()->tick() > 0) || system().rigged();
    const bool wanted = running() && !ui().busy() && input().down(action::rewind);
    const bool moved = wanted && attempt_->timeline.rewind(rewindSpeed);
    setRewinding(moved);
    // The level waits for the first move, so that the clock, the ghost and the platforms all start with it.
    const bool started = game()->tick() > 0 || buttons.move != 0 || buttons.jump;
    if (!wanted && started && !game()->finished()) play(buttons);

    const auto at = static_cast<std::size_t>(game()->tick());
    const bool racing = ghostShown_ && at > 0 && at <= rival_.size() && !game()->finished();
    attempt_->view.show(*game(), racing ? std::optional(rival_[at - 1]) : std::nullopt,
                        moved ? -rewindSpeed : 1);
    bubble_.follow(*this, *game());
    showFigures();
    if (attempt_->ticksToResults > 0 && --attempt_->ticksToResults == 0) showResults(attempt_->results);
}

void LevelScreen::play(Buttons buttons) {
    Attempt& attempt = *attempt_;
    attempt.timeline.step(buttons);
    for (const Event& event : game()->events()) attempt.view.play(event);
    attempt.view.kickDust(*game());
    if (attempt.trail.size() < longestGhost) attempt.trail.push_back(footprintOf(*game()));
    if (!game()->finished()) return;
    const LevelBest run = attempt.rigged ? LevelBest{} : recordOf(*game(), attempt.timeline.rewound());
    attempt.results = finish(run, attempt.trail);
    attempt.ticksToResults = cheerTicks;
}

void LevelScreen::setRewinding(bool rewinding) {
    if (rewinding && !rewinding_) rewindSound_ = sound("rewind", {.owner = Owner(*this)});
    if (!rewinding && rewinding_) rewindSound_.stop(100ms);
    rewinding_ = rewinding;
    veil_.setAlpha(approach(veil_.alpha(), rewinding ? 1 : 0, 0.15F));
    rewindMark_.setAlpha(veil_.alpha());
    tape_.set("amount", veil_.alpha()).setEnabled(veil_.alpha() > 0 && !reducedMotion());
}

void LevelScreen::showFigures() const {
    if (!attempt_) return;
    clock_.set(clockText(game()->tick() - game()->tick() % 6, 1));
    coins_.set(concat(game()->coins(), "/", attempt_->level.coinCount));
}

kit::Results LevelScreen::resultsOf(const LevelBest& run, const LevelBest& before) const {
    const Level& level = attempt_->level;
    const LevelBest best = bestOf(before, run);
    std::string note = tr(run.stars() == 3 ? "platformer.perfect" : "platformer.allStars");
    if (!best.underPar) note = tr("platformer.beatPar", {{"time", clockText(level.parTicks, 0)}});
    if (!best.allCoins) note = tr("platformer.takeCoins");
    if (run.ticks == 0) note = tr(run.finished ? "platformer.rewound" : "kit.rigged");
    return {.heading = tr("platformer.won"),
            .stars = best.stars(),
            .note = note,
            .figures = {{tr("kit.time"), clockText(game()->tick()), best.ticks != before.ticks},
                        {tr("kit.best"), best.ticks > 0 ? clockText(best.ticks) : "–"},
                        {tr("platformer.coins"), concat(game()->coins(), "/", level.coinCount)},
                        {tr("platformer.falls"), concat(game()->deaths())}},
            .closable = false};
}

void LevelScreen::hash(Hasher& hasher) const {
    if (attempt_) game()->hash(hasher);
}

} // namespace platformer
