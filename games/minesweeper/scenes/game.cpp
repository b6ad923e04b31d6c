#include "minesweeper/scenes/game.hpp"

#include "kit/palette.hpp"
#include "minesweeper/scenes/merging.hpp"
#include "minesweeper/scenes/play.hpp"
#include "minesweeper/scenes/sheets.hpp"

namespace mines {
namespace {

using namespace std::chrono_literals;
using namespace skiff::literals;
using skiff::Key;
using skiff::Pad;

bool openLink(kit::Screen& title) {
    const auto given = [&](std::string_view name) { return !title.system().parameter(name).empty(); };
    if (!given("board") && !given("file") && !given("mode")) return false;
    title.go<Play>();
    return true;
}

bool continues(kit::Screen& title) {
    const Progress progress(title);
    const std::optional<Match> match = progress.unfinished(progress.preset());
    return match && match->inHand();
}

/// A corner of a real game, with the mine that its numbers point to peeking over the edge.
void addTitleArt(kit::Screen& title, skiff::Group group) {
    const skiff::Factory add = title.add.to(group);
    const skiff::Sprite mascot = add.sprite({96, -58}, atlasKey, "mascot");
    mascot.setRotation(10_deg);
    const skiff::Node cells =
        add.drawing({-8, 36}, [&title, art = std::array{Art(title.assets(), false),
                                                        Art(title.assets(), true)}](const Painter& painter) {
            constexpr Vec2i size{6, 3};
            constexpr std::array<std::uint8_t, 18> pictures{0, 0, 1, 10, 9,  9, 1, 1,  2,
                                                            2, 3, 9, 9,  10, 1, 1, 10, 9};
            const Art& themed = art[title.dark() ? 1 : 0];
            const Rect all = Rect::around({}, toVec2(size) * cellSide);
            themed.paintPlate(painter, all);
            for (int index = 0; index < size.x * size.y; ++index) {
                const Vec2 corner =
                    all.position() + skiff::toVec2({index % size.x, index / size.x}) * cellSide;
                themed.paintCell(painter, static_cast<Picture>(pictures[index]),
                                 Rect::at(corner, {cellSide, cellSide}));
            }
        });
    cells.setRotation(-5_deg);
    cells.setScale(0.86F);
    if (title.reducedMotion()) return;
    mascot.teleport({90, 16});
    title.tween(mascot).position({96, -76}).delay(300ms).over(700ms).ease(skiff::Ease::BackOut);
}

} // namespace

const kit::GameInfo& game() {
    static const kit::GameInfo minesweeper{
        .id = "minesweeper",
        .accent = kit::indigo,
        .preload =
            [](skiff::Loader& load) {
                load.atlas(atlasKey, "minesweeper/cells.json");
                load.shader(shockKey, "minesweeper/shock.glsl");
            },
        .play = [](kit::Screen& title) { title.go<Play>(); },
        .openLink = openLink,
        .titleArt = addTitleArt,
        .continues = continues,
        .showRecords = showRecordsSheet,
        .merge = mergeSave,
        .sounds = {SOUND_PATHS},
        .help = {{"mine", "mines.help.goal"},
                 {"flag", "mines.tip.play"},
                 {"dig", "mines.help.chord"},
                 {"zoom-in", "mines.help.zoom"},
                 {"check", "mines.help.noGuess"},
                 {"hint", "mines.help.coach"},
                 {"chart", "mines.help.figures"}},
        .actions = {{"mines.dig", {Key::Space, Key::Enter, Pad::South}},
                    {"mines.flag", {Key::F, Pad::West}},
                    {"mines.left", {Key::Left, Key::A, Pad::Left, Pad::LeftStickLeft}},
                    {"mines.right", {Key::Right, Key::D, Pad::Right, Pad::LeftStickRight}},
                    {"mines.up", {Key::Up, Key::W, Pad::Up, Pad::LeftStickUp}},
                    {"mines.down", {Key::Down, Key::S, Pad::Down, Pad::LeftStickDown}},
                    {"mines.hint", {Key::H, Pad::North}},
                    {"mines.odds", {Key::O, Pad::RightShoulder}},
                    {"mines.undo", {Key::U, Pad::LeftShoulder}},
                    {"mines.zoomIn", {Key::Equal, Key::NumpadAdd, Pad::RightTrigger}},
                    {"mines.zoomOut", {Key::Minus, Key::NumpadSubtract, Pad::LeftTrigger}},
                    {"mines.newGame", {Key::N, Key::F2}},
                    {"mines.boards", {Key::B}}},
        .options = {{"mines.questionMarks", false}},
    };
    return minesweeper;
}

} // namespace mines
