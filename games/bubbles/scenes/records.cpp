#include "bubbles/scenes/records.hpp"

#include <algorithm>

namespace bubbles {

using namespace skiff;

namespace {

Save saveOf(Mode mode) {
    return {concat("bubbles.scores.", nameOf(mode)), 1};
}

std::string dayText(int day) {
    return concat(day / 10000, '-', fixed(day / 100 % 100, 0, 2), '-', fixed(day % 100, 0, 2));
}

void addRow(const kit::Screen& sheet, Panel rows, std::size_t index, const Score* score, bool marked) {
    const Panel row = rows.row({.padding = 6, .gap = 12, .size = {0, sheet.size().y < 560 ? 36.0F : 46.0F}});
    const auto plate = [&sheet, row, marked](const Painter& painter) {
        painter.rectangle(Rect::at({}, row.size()).grown(-1), {.fill = sheet.theme().sunken,
                                                               .stroke = kit::gold,
                                                               .strokeWidth = marked ? 2.0F : 0.0F,
                                                               .cornerRadius = 12});
    };
    sheet.add.to(row).drawing({}, plate).setDepth(-1);
    row.label(concat(index + 1),
              {.look = Look::Quiet, .size = {28, 0}, .align = Align::Center, .textSize = 16});
    if (score == nullptr) {
        row.label("–", {.look = Look::Quiet, .grow = true});
        return;
    }
    row.label(concat(score->score), {.look = Look::Primary, .textSize = 19});
    if (index == 0) {
        const auto crown = [frame = sheet.icon("crown")](const Painter& painter, const Rect& area) {
            painter.image(frame, area, rgb(0xf0a81c));
        };
        row.picture({}, crown, {.size = {20, 20}});
    }
    row.spacer();
    row.label(marked ? sheet.tr("bubbles.thisRound") : dayText(score->day),
              {.look = Look::Quiet, .textSize = 14});
    row.picture({}, {}, {.size = {1, 1}});
}

void fillTable(const kit::Screen& sheet, Panel rows, Mode mode, int round) {

    const ScoreTable table = readScores(sheet.saves(), mode);
    for (std::size_t i = 0; i < ScoreTable::places; ++i) {
        const Score* score = i < table.scores().size() ? &table.scores()[i] : nullptr;
        addRow(sheet, rows, i, score, score != nullptr && score->round == round);
    }
}

} // namespace

std::string_view nameOf(Mode mode) {
    constexpr std::array names{"classic", "arcade", "zen"};
    return names[static_cast<std::size_t>(mode)];
}

ScoreTable readScores(Saves& saves, Mode mode) {
    return ScoreTable(saves.read(saveOf(mode)));
}

ScoreTable saveScore(Saves& saves, Mode mode, const Score& score) {
    return ScoreTable(saves.update(saveOf(mode), [&](Json& saved) {
        ScoreTable table(saved);
        table.enter(score);
        saved = table.toJson();
    }));
}

kit::Merged mergeScores(const SaveDifference& save) {
    ScoreTable table(save.present);
    const Json own = table.toJson();
    const ScoreTable other(save.incoming);
    for (const Score& score : other.scores()) {
        const int place = table.placeOf(score.round);
        if (place == 0 || table.scores()[static_cast<std::size_t>(place - 1)].score < score.score)
            table.enter(score);
    }
    Json merged = table.toJson();
    return {kit::Merged::Record, merged == own ? save.present : merged};
}

void showScores(kit::Screen& screen, Mode mode, int round) {
    screen.showSheet("bubbles.scores", [mode, round](kit::Screen& sheet, Panel body, Panel /*footer*/) {
        std::vector<std::string> names;
        for (const Mode each : modes) names.push_back(sheet.tr(concat("bubbles.mode.", nameOf(each))));
        const Panel tabs = body.column();
        std::array<Panel, modes.size()> tables;
        for (std::size_t i = 0; i < modes.size(); ++i)
            fillTable(sheet, tables[i] = body.column({.gap = 2}), modes[i], round);
        const auto show = [tables](int tab) {
            for (int index = 0; const Panel table : tables) table.setVisible(index++ == tab);
        };
        const auto first = static_cast<int>(std::ranges::find(modes, mode) - modes.begin());
        tabs.choice(sheet.tr("bubbles.modes"), names, first, show, {.hideText = true});
        show(first);
    });
}

} // namespace bubbles
