#include "sokoban/scenes/library/exchange.hpp"

#include "kit/screen.hpp"
#include "sokoban/rules/files/link.hpp"
#include "sokoban/scenes/library/progress.hpp"
#include "sokoban/scenes/picker.hpp"
#include "sokoban/scenes/play.hpp"

#include <skiff/core/strings.hpp>
#include <skiff/platform/system.hpp>

namespace sokoban {
namespace {

void pickerWith(kit::Screen& screen, const skiff::Result<skiff::File>& file) {
    screen.go<Picker>(std::make_shared<const skiff::Result<skiff::File>>(file));
}

/// A title as a file's name that every system takes.
std::string fileNameFor(std::string_view title) {
    std::string name;
    for (int length = 0; length < 48 && !title.empty(); ++length) {
        const char32_t code = skiff::popCodePoint(title);
        const bool reserved =
            code < ' ' || std::u32string_view(U"/\\:*?\"<>|.").find(code) != std::u32string_view::npos;
        skiff::appendCodePoint(name, reserved ? '_' : code);
    }
    return (name.empty() ? "levels" : name) + ".sok";
}

} // namespace

void acceptFiles(kit::Screen& screen) {
    screen.system().fileOpened.on(screen, [&screen](const skiff::Result<skiff::File>& file) {
        // Under a sheet, the file may be meant for it, as when the settings import all progress.
        if (screen.inFront()) pickerWith(screen, file);
    });
}

void openPasted(kit::Screen& screen, const std::string& text) {
    const bool oneLine = skiff::trimmed(text).find_first_of(" \n") == std::string_view::npos;
    const std::string code =
        oneLine ? skiff::System::parameterIn(skiff::trimmed(text), "level") : std::string();
    if (!code.empty()) return openLevelParameter(screen, code);
    pickerWith(screen, skiff::File{screen.tr("sokoban.pasted"), asFileBytes(text)});
}

void openLevelParameter(kit::Screen& screen, std::string_view value) {
    const Library library(screen);
    if (const auto number = value.size() <= 4 ? skiff::parseInteger(value) : std::nullopt) {
        if (const auto place = library.builtInLevel(static_cast<int>(*number)))
            return screen.go<Play>(*place);
    }
    const auto puzzle = readLinkCode(value);
    if (!puzzle) return pickerWith(screen, puzzle.error());
    screen.go<Play>(library.keepIn(Library::linked, *puzzle));
}

void copyLink(kit::Screen& screen, const Puzzle& puzzle) {
    const std::string code = writeLinkCode(withRecords(screen.saves(), puzzle));
    screen.copy(screen.system().link({{"game", "sokoban"}, {"level", code}}), "sokoban.linkCopied");
}

void exportCollection(kit::Screen& screen, Collection collection) {
    for (Puzzle& puzzle : collection.puzzles) puzzle = withRecords(screen.saves(), std::move(puzzle));
    screen.system().saveFile(fileNameFor(collection.title), writeSok(collection));
}

std::string titleOf(kit::Screen& screen, const Place& place) {
    const Puzzle& puzzle = place.puzzle();
    // The built-in levels are named in English only.
    const bool foreign =
        Library::builtIn(place.pack->id) && screen.use<skiff::Translations>().language() != "en";
    // Many files give each level its own number for a title.
    if (!foreign && !puzzle.title.empty() && skiff::parseInteger(puzzle.title) != puzzle.number)
        return puzzle.title;
    return screen.tr("sokoban.level", {{"number", puzzle.number}});
}

} // namespace sokoban
