#include "platformer/scenes/level_picker.hpp"

#include "platformer/scenes/art.hpp"
#include "platformer/scenes/campaign_screen.hpp"
#include "platformer/scenes/classic_screen.hpp"
#include "platformer/scenes/progress.hpp"
#include "platformer/scenes/race_offer.hpp"

#include <algorithm>
#include <cmath>

namespace platformer {

using namespace skiff;

namespace {

constexpr std::size_t levelsPerBiome = 4;
// One more than the next level is open, so that nobody is stuck on a single one.
constexpr std::size_t openAhead = 2;
constexpr float captionHeight = 50;

// The frame that stands for each level's idea.
constexpr std::array<std::string_view, campaign.size()> emblems{
    "hero/run-0", "thorns",  "spring-up", "beetle/walk-0", "hero/wall", "platform",
    "crate",      "crumble", "bee/0",     "hero/jump",     "saw",       "goal"};

} // namespace

void LevelPicker::preload(Loader& load) {
    Screen::preload(load);
    Scenery::preloadAll(load);
}

void LevelPicker::create() {
    for (const Biome biome : {Biome::Meadow, Biome::Cavern, Biome::Peaks}) {
        sceneries_.emplace_back(assets(), biome);
        grounds_.emplace_back(assets(), biome);
    }
    saves().changed.on(*this, [this](std::string_view) { rebuild(); });
}

void LevelPicker::readEntries() {
    entries_.clear();
    std::size_t finished = 0;
    for (std::size_t level = 0; level < campaign.size(); ++level) {
        const LevelBest record = readRecord(saves().read(saveOf(level)));
        const bool next = level > 0 && entries_.back().record.finished;
        entries_.push_back(
            {record, tr(titleKey(level)), record.finished || next || level < finished + openAhead});
        finished += record.finished ? 1 : 0;
        if (!cursor_ && !record.finished) cursor_ = level;
    }
}

void LevelPicker::build() {
    readEntries();
    const Panel top = topBar(tr("kit.levels"));
    top.spacer();
    offerRace(*this, top);
    button(top, "", "platformer.classic", [this] { go<ClassicScreen>(); });

    const auto pick = [this](int index) {
        const auto level = static_cast<std::size_t>(index);
        if (entries_[level].open) return go<CampaignScreen>(level);
        toast(tr("platformer.locked"), "lock");
    };
    const Rect safe = safeArea();
    const float width = std::min(safe.width - 16, 1000.0F);
    const float columns = width > 620 ? 4 : 2;
    const float cell = std::floor(width / columns) - 16;
    // Where all three rows nearly fit, they are made to.
    const float height = std::clamp((safe.height - 64) / 3 - captionHeight - 14, cell * 0.45F, cell * 0.66F);
    const Panel column = ui().column({.grow = true, .size = {width, 0}});
    const ListView list = column.list(
        tr("kit.levels"),
        {.count = static_cast<int>(campaign.size()),
         .cellSize = {cell, captionHeight + height},
         .describe = [this](int index) { return describe(static_cast<std::size_t>(index)); },
         .paint = [this](const Painter& painter, int index,
                         const Rect& area) { paint(painter, static_cast<std::size_t>(index), area); },
         .onPick = pick});
    list.setTag("levels");
    list.setCursor(static_cast<int>(cursor_.value_or(0)));
    list.focus();
}

std::string LevelPicker::describe(std::size_t level) const {
    const Entry& entry = entries_[level];
    return concat(level + 1, ". ", entry.title, ". ",
                  entry.open ? tr("platformer.stars", {{"count", entry.record.stars()}})
                             : tr("platformer.locked"));
}

void LevelPicker::paintPicture(const Painter& painter, std::size_t level, const Rect& area) const {
    const std::size_t biome = level / levelsPerBiome;
    const float scale = area.height / 76;
    const float floor = area.y + area.height * 0.8F;
    const Vec2 travel{static_cast<float>(level) * 900, 0};
    sceneries_[biome].paint(painter, area, {.travel = travel, .horizon = 0.8F, .scale = scale * 0.3F});
    grounds_[biome].paint(painter, area, {area.x, floor}, 26 * scale);
    if (entries_[level].open) {
        const Frame emblem = assets().frame(atlas, emblems[level]);
        const Vec2 size = emblem.size() * std::min(scale, 54 * scale / emblem.size().y);
        const float lifted = emblems[level] == "platform" || emblems[level] == "bee/0" ? 14 * scale : 0;
        painter.image(emblem, Rect::at({area.center().x - size.x / 2, floor - size.y - lifted}, size));
    } else {
        painter.rectangle(area, {.fill = kit::night.withAlpha(0.35F)});
        painter.image(icon("lock"), Rect::around(area.center(), {32, 32}));
    }
    // A frame in the button's colour rounds the picture's corners.
    painter.rectangle(
        area.grown(2),
        {.fill = colors::transparent, .stroke = theme().raised, .strokeWidth = 5, .cornerRadius = 10});
}

void LevelPicker::paint(const Painter& painter, std::size_t level, const Rect& cell) const {
    const Entry& entry = entries_[level];
    const Rect picture{cell.x + 7, cell.y + 7, cell.width - 14, cell.height - captionHeight - 9};
    paintPicture(painter, level, picture);
    const Vec2 badge = picture.position() + Vec2{19, 19};
    painter.circle({badge, 13}, {.fill = kit::ink.withAlpha(0.75F)});
    painter.text(badge, concat(level + 1), {.size = 14, .bold = true});

    const float top = picture.bottom();
    painter.text({cell.center().x, top + 15}, entry.title,
                 {.size = 15,
                  .color = entry.open ? theme().text : theme().muted,
                  .bold = true,
                  .wrapWidth = picture.width,
                  .maxLines = 1});
    const bool timed = entry.record.ticks > 0;
    for (int star = 0; star < 3; ++star) {
        const float x = (timed ? picture.x + 30 : cell.center().x) + static_cast<float>(star - 1) * 19;
        painter.image(icon("star"), Rect::around({x, top + 36}, {18, 18}),
                      star < entry.record.stars() ? kit::gold : theme().muted.withAlpha(0.3F));
    }
    if (timed) {
        painter.text({picture.right() - 4, top + 36}, clockText(entry.record.ticks),
                     {.size = 13, .color = theme().muted}, {1, 0.5F});
    }
}

} // namespace platformer
