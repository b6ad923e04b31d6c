// Visits every screen of every game. With SKIFF_PICTURES=FOLDER it also saves a picture of each at each size.

#include "screens/tidiness.hpp"
#include "screens/visitor.hpp"

#include <cstdlib>
#include <filesystem>
#include <set>

namespace skiff::test {
namespace {

const std::vector<Route> routes{
    {"Menu", ""},
    {"Settings", "", "kit.settings"},
    {"Import", "", "kit.settings import"},
    {"MinesTitle", "game=minesweeper"},
    {"MinesHelp", "game=minesweeper", "kit.help"},
    {"MinesSettings", "game=minesweeper", "kit.settings"},
    {"MinesFirstSight", "game=minesweeper&mode=beginner"},
    {"MinesPlay", "game=minesweeper&mode=expert", "dig mines.odds mines.hint"},
    {"MinesPause", "game=minesweeper&mode=beginner", "dig kit.pause"},
    {"MinesShare", "game=minesweeper&mode=beginner", "dig kit.pause kit.share"},
    {"MinesBoards", "game=minesweeper&mode=beginner", "mines.boards"},
    {"MinesCustom", "game=minesweeper&mode=beginner", "mines.boards mines.preset.custom"},
    {"MinesRecords", "game=minesweeper&mode=expert", "lose kit.playAgain mines.boards kit.records"},
    {"MinesGiveUp", "game=minesweeper&mode=expert", "dig kit.newGame"},
    {"MinesHuge", "game=minesweeper&mode=beginner", "huge dig mines.odds"},
    {"MinesWon", "game=minesweeper&mode=beginner", "dig hints"},
    {"MinesBadLink", "game=minesweeper&mode=beginner", "garble"},
    {"MinesResults", "game=minesweeper&mode=expert", "lose"},
    {"MinesReview", "game=minesweeper&mode=expert", "lose mines.review"},
    {"SokobanTitle", "game=sokoban"},
    {"SokobanHelp", "game=sokoban", "kit.help"},
    {"SokobanSettings", "game=sokoban", "kit.settings"},
    {"SokobanFirstSight", "game=sokoban&level=1"},
    {"SokobanPause", "game=sokoban&level=1", "kit.pause"},
    {"SokobanPlay", "game=sokoban&level=30", "kit.hint"},
    {"SokobanLevel", "game=sokoban&level=30", "kit.pause sokoban.thisLevel"},
    {"SokobanWatch", "game=sokoban&level=30", "kit.pause sokoban.thisLevel sokoban.watch"},
    {"SokobanLevels", "game=sokoban&level=3", "kit.levels"},
    {"SokobanPacks", "game=sokoban&level=3", "kit.levels sokoban.packs"},
    {"SokobanImport", "game=sokoban&level=3", "kit.levels kit.import"},
    {"SokobanResults", "game=sokoban&level=3", "kit.levels solve"},
    {"SokobanEditor", "game=sokoban&level=3", "kit.levels sokoban.editor"},
    {"SokobanEditorLevel", "game=sokoban&level=3", "kit.levels sokoban.editor sokoban.thisLevel"},
    {"PlatformerTitle", "game=platformer"},
    {"PlatformerLevels", "game=platformer&level=1", "kit.pause kit.levels"},
    {"PlatformerPlay", "game=platformer&level=2", "run"},
    {"PlatformerCave", "game=platformer&level=6"},
    {"PlatformerPeaks", "game=platformer&level=9"},
    {"PlatformerClassic", "game=platformer&mode=classic"},
    {"PlatformerPause", "game=platformer&level=1", "kit.pause"},
    {"PlatformerResults", "game=platformer&level=1", "finish"},
    {"BubblesTitle", "game=bubbles"},
    {"BubblesModes", "game=bubbles&mode=zen", "kit.pause bubbles.modes"},
    {"BubblesPlay", "game=bubbles&mode=arcade", "dig dig"},
    {"BubblesResults", "game=bubbles&mode=arcade", "dig wait"},
    {"BubblesScores", "game=bubbles&mode=arcade", "dig wait bubbles.table"},
};

const std::array windows{Vec2{320, 480},   Vec2{390, 844}, Vec2{844, 390}, Vec2{1440, 900},
                         Vec2{3840, 2160}, Vec2{320, 568}, Vec2{667, 320}, Vec2{640, 360}};

/// Has the finer pictures load, as they do in the arcade's own program.
void listScaledAssets() {
    static std::string list;
    list.clear();
    for (const auto& entry : std::filesystem::recursive_directory_iterator(GAME_ASSETS)) {
        std::string path = entry.path().lexically_relative(GAME_ASSETS).generic_string();
        if (const std::size_t at = path.find("@2x"); at != std::string::npos)
            list += path.erase(at, 3) + '\n';
    }
    detail::scaledAssets = list.c_str();
}

TEST(Tidiness, FindsEachKindOfFault) {
    const auto finds = [](std::string_view fault, void (*make)(Ui&)) {
        TestGame game({.id = "tidiness", .size = {200, 100}}, makeScene<Scene>());
        make(game.scene().use<Ui>());
        const std::vector<std::string> faults = Tidiness::faultsOf(game.scene());
        EXPECT_TRUE(!faults.empty() && faults[0].starts_with(fault))
            << fault << testing::PrintToString(faults);
    };
    finds("a word breaks", [](Ui& ui) { ui.column({.size = {50, 0}}).label("Minesweeper"); });
    finds("text is clipped", [](Ui& ui) { ui.column().label("One two", {.size = {44, 20}}); });
    finds("overlaps", [](Ui& ui) {
        for (const char* text : {"One", "Two"}) ui.column().label(text);
    });
    finds("a bar wraps", [](Ui& ui) {
        const Panel bar = ui.bar(Edge::Top);
        for (const char* text : {"Minesweeper", "Minesweeper"}) bar.label(text);
    });
    finds("is cut off", [](Ui& ui) {
        const Panel bar = ui.bar(Edge::End);
        for (const char* text : {"A", "B", "C"}) bar.button(text, {});
    });
}

class EveryScreen : public testing::TestWithParam<Route> {};

void expectControlsLargeAndInside(Visitor& game, Vec2 window) {
    ASSERT_FALSE(game.controls().empty());
    for (const AccessNode& control : game.controls()) {
        game.act(control.id, AccessAction::Focus);
        game.advance(2);
        const std::vector<AccessNode> now = game.controls();
        const auto found = std::ranges::find(now, control.id, &AccessNode::id);
        if (found == now.end()) continue;
        const Rect area = found->bounds;
        EXPECT_FALSE(control.label.empty());
        EXPECT_GE(std::min(area.width, area.height), 47.5F) << control.label;
        EXPECT_TRUE(area.x > -1 && area.y > -1 && area.right() < window.x + 1 && area.bottom() < window.y + 1)
            << control.label;
    }
}

TEST_P(EveryScreen, KeepsWordsWholeAndControlsLargeApartAndInsideAtEverySizeInEveryLanguage) {
    const char* const pictures = std::getenv("SKIFF_PICTURES");
    if (pictures != nullptr) listScaledAssets();
    for (bool dark = false; const char* language : {"en", "ru", "pl", "ar", "fa"}) {
        // The way to a screen takes most of the time, so one visit serves all sizes of phone, and one of
        // desktop.
        for (const bool touchScreen : {true, false}) {
            // Without motion, a control that gets the focus scrolls into view at once.
            Visitor game(GetParam(), {.window = touchScreen ? windows[1] : windows[3],
                                      .language = language,
                                      .dark = dark,
                                      .reducedMotion = true,
                                      .touchScreen = touchScreen,
                                      .drawing = pictures != nullptr});
            for (const Vec2 window : windows) {
                if ((window.x < 1000) != touchScreen) continue;
                SCOPED_TRACE(concat(language, ' ', window.x, 'x', window.y));
                game.resize(window);
                game.advance(10);
                if (pictures != nullptr) {
                    EXPECT_TRUE(game.saveScreenshot(concat(pictures, '/', GetParam().name, '-', language, '-',
                                                           window.x, 'x', window.y, ".png")));
                }
                EXPECT_EQ(Tidiness::faultsOf(game.scene()), std::vector<std::string>());
                expectControlsLargeAndInside(game, window);
            }
            EXPECT_EQ(game.warnings(), std::vector<std::string>());
        }
        dark = !dark;
    }
}

TEST_P(EveryScreen, HasEachControlInReachOfTabAndOfAGamepad) {
    for (const Vec2 window : {windows[0], windows[2], windows[3]}) {
        SCOPED_TRACE(concat(window.x, 'x', window.y));
        Visitor game(GetParam(), {.window = window, .language = window.x < 400 ? "ar" : "en"});
        if (game.focused() == 0) game.press(Pad::Select);
        std::vector<int> reached{game.focused()};
        ASSERT_NE(reached[0], 0);
        // NOLINTNEXTLINE(modernize-loop-convert): the list grows
        for (std::size_t next = 0; next < reached.size(); ++next) {
            for (const Pad way : {Pad::Up, Pad::Down, Pad::Left, Pad::Right}) {
                game.act(reached[next], AccessAction::Focus);
                game.press(way);
                const int id = game.focused();
                if (id != 0 && std::ranges::count(reached, id) == 0) reached.push_back(id);
            }
        }
        const std::vector<AccessNode> controls = game.controls();
        std::set<int> tabbed;
        for (std::size_t press = 0; press <= controls.size(); ++press) {
            game.press(Key::Tab);
            tabbed.insert(game.focused());
        }
        // A list is one stop for Tab, and arrows move inside it.
        const bool hasList = game.find("levels").alive();
        for (const AccessNode& control : controls) {
            EXPECT_EQ(std::ranges::count(reached, control.id), 1) << "gamepad: " << control.label;
            const auto isSibling = [&](const AccessNode& other) {
                return other.parent == control.parent && tabbed.contains(other.id);
            };
            EXPECT_TRUE(tabbed.contains(control.id) || (hasList && std::ranges::any_of(controls, isSibling)))
                << "Tab: " << control.label;
        }
    }
}

INSTANTIATE_TEST_SUITE_P(Arcade, EveryScreen, testing::ValuesIn(routes),
                         [](const auto& tested) { return tested.param.name; });

} // namespace
} // namespace skiff::test
