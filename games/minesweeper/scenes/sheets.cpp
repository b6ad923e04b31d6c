#include "minesweeper/scenes/sheets.hpp"

#include "minesweeper/scenes/progress.hpp"
#include "minesweeper/scenes/wording.hpp"

namespace mines {
namespace {

using skiff::concat;
using skiff::Look;
using skiff::Panel;

constexpr std::array listed{Preset::Beginner, Preset::Intermediate, Preset::Expert,
                            Preset::Daily,    Preset::Classic,      Preset::Phone};

/// A corner of a game in the preset's spirit: the harder it is, the higher the numbers.
void paintBadge(const Painter& painter, const Art& art, Preset preset, const Rect& area) {
    constexpr std::array<std::array<std::uint8_t, 4>, 6> corners{
        {{0, 1, 1, 9}, {1, 9, 9, 9}, {0, 1, 1, 10}, {2, 10, 3, 9}, {10, 5, 4, 12}, {9, 2, 10, 9}}};
    for (int index = 0; index < 4; ++index) {
        const Vec2 corner = area.position() + skiff::toVec2({index % 2, index / 2}) * area.size() / 2;
        const auto picture = static_cast<Picture>(corners[static_cast<std::size_t>(preset)][index]);
        art.paintCell(painter, picture, Rect::at(corner, area.size() / 2));
    }
}

void addPresetCard(kit::Screen& sheet, Panel list, Preset preset, bool current, const OnChoose& onChoose) {
    const Progress progress(sheet);
    const std::optional<Match> saved = progress.unfinished(preset);
    const bool resumes =
        saved && saved->inHand() && (preset != Preset::Daily || saved->day == progress.today());
    const PresetStats record = progress.record(preset);
    const std::string name = nameOf(sheet, preset);
    const std::string size = describe(sheet, shapeOf(preset));
    const std::string status =
        resumes ? sheet.tr("kit.continue") : (record.bestSeconds > 0 ? clockText(record.bestSeconds) : "");

    const auto choose = [&sheet, progress, preset, resumes, onChoose] {
        sheet.close();
        onChoose(resumes ? progress.resume(preset) : progress.fresh(preset));
    };
    const Panel card =
        list.card(concat(name, ", ", size, status.empty() ? "" : ", ", status), choose, {.padding = 8});
    card.setTag(keyOf(preset));
    if (current) card.focus();
    const Panel row = card.row({.gap = 12});
    const auto paint = [art = Art(sheet.assets(), sheet.dark()), preset](const Painter& painter,
                                                                         const Rect& area) {
        paintBadge(painter, art, preset, area);
    };
    row.picture({}, paint, {.size = {42, 42}});
    const Panel words = row.column({.gap = 0, .grow = true});
    const Panel heading = words.row();
    heading.label(name, {.look = Look::Primary, .grow = true});
    if (!status.empty())
        heading.label(status, {.icon = sheet.icon(resumes ? "play" : "trophy"), .textSize = 13});
    words.label(size, {.look = Look::Quiet});
}

void addRecord(kit::Screen& sheet, Panel body, Preset preset, const PresetStats& record) {
    body.label(nameOf(sheet, preset), {.look = Look::Primary});
    const Panel grid = body.row({.gap = 4, .columns = 3});
    const auto add = [&](std::string_view key, const std::string& value) {
        const Panel figure = grid.column({.gap = 0});
        figure.label(sheet.tr(key), {.look = Look::Quiet, .align = skiff::Align::Center, .textSize = 12});
        figure.label(value, {.align = skiff::Align::Center});
    };
    add("mines.wins", concat(record.won, '/', record.played));
    add("mines.streak", concat(record.streak));
    add("mines.bestStreak", concat(record.bestStreak));
    if (record.bestSeconds == 0) return;
    add("kit.time", clockText(record.bestSeconds));
    add("mines.threeBv", concat(record.bestTimeThreeBv));
    add("mines.speed", skiff::fixed(record.bestThreeBvPerSecond, 2));
    add("mines.efficiency", concat(skiff::fixed(100 * record.bestEfficiency, 0), '%'));
}

} // namespace

void showBoardsSheet(kit::Screen& screen, Preset current, const OnChoose& onChoose) {
    screen.showSheet("mines.boards", [current, onChoose](kit::Screen& sheet, Panel body, Panel footer) {
        const OnChoose closeAndChoose = [&sheet, onChoose](Match match) {
            sheet.close();
            onChoose(std::move(match));
        };
        // The games in hand that no card stands for.
        for (const Preset preset : {Preset::Daily, Preset::Custom, Preset::Shared}) {
            const Progress progress(sheet);
            const std::optional<Match> saved = progress.unfinished(preset);
            if (!saved || (preset == Preset::Daily && saved->day == progress.today())) continue;
            const std::string name =
                preset == Preset::Daily ? sheet.tr("mines.earlierDaily") : nameOf(sheet, preset);
            body.button(concat(sheet.tr("kit.continue"), ": ", name),
                        [=] { closeAndChoose(progress.resume(preset)); }, {.icon = sheet.icon("play")})
                .setTag(concat("continue.", keyOf(preset)));
        }
        for (const Preset preset : listed) addPresetCard(sheet, body, preset, preset == current, onChoose);
        sheet.button(body, "sliders", "mines.preset.custom",
                     [&sheet, closeAndChoose] { showCustomSheet(sheet, closeAndChoose); });
        sheet.button(footer, "trophy", "kit.records", [&sheet] { showRecordsSheet(sheet); });
        sheet.button(body, "import", "mines.openFile", [&sheet] {
            sheet.close();
            sheet.system().pickFile(".mbf");
        });
        sheet.button(body, "paste", "mines.pasteLink", [&sheet] {
            sheet.close();
            sheet.paste();
        });
    });
}

void showCustomSheet(kit::Screen& screen, const OnChoose& onChoose) {
    screen.showSheet("mines.preset.custom", [onChoose](kit::Screen& sheet, Panel body, Panel footer) {
        const Progress progress(sheet);
        const Shape last = progress.customShape();
        const auto addField = [&](std::string_view key, int value) {
            const skiff::TextField field = body.textField(sheet.tr(key), {concat(value), true, 5});
            field.setTag(key);
            return field;
        };
        const std::array fields{addField("mines.width", last.size.x), addField("mines.height", last.size.y),
                                addField("mines.mines", last.mines)};
        body.toggle(sheet.tr("mines.noGuess"), progress.noGuess(Preset::Custom),
                    [progress](bool on) { progress.setNoGuess(Preset::Custom, on); })
            .setTag("mines.noGuess");

        const auto play = [&sheet, progress, fields, onChoose] {
            const auto entry = [&](int index) {
                return skiff::parseInteger(fields[index].entry()).value_or(0);
            };
            const Result<Shape> empty = makeShape(entry(0), entry(1), 0);
            if (!empty || empty->cells() < 2)
                return sheet.toast(sheet.tr("mines.badSize", {{"most", maxSide}}), "warning");
            const Result<Shape> shape = makeShape(entry(0), entry(1), entry(2));
            if (!shape || !checkPlayable(*shape)) {
                return sheet.toast(sheet.tr("mines.badCount", {{"most", empty->cells() - 1}}), "warning");
            }
            progress.setCustomShape(*shape);
            sheet.close();
            onChoose(progress.fresh(Preset::Custom));
        };
        sheet.button(footer, "play", "kit.play", play, Look::Primary);
    });
}

void showRecordsSheet(kit::Screen& screen) {
    screen.showSheet("kit.records", [](kit::Screen& sheet, Panel body, Panel) {
        bool any = false;
        for (int number = 0; number <= static_cast<int>(Preset::Shared); ++number) {
            const PresetStats record = Progress(sheet).record(static_cast<Preset>(number));
            if (record.played > 0) addRecord(sheet, body, static_cast<Preset>(number), record);
            any = any || record.played > 0;
        }
        body.label(sheet.tr(any ? "mines.recordsNote" : "mines.noRecords"), {.look = Look::Quiet});
    });
}

} // namespace mines
