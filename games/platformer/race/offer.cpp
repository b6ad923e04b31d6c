#include "platformer/race/race_screen.hpp"
#include "platformer/scenes/progress.hpp"
#include "platformer/scenes/race_offer.hpp"

#include <skiff/net/net.hpp>

namespace platformer {

using namespace skiff;

void offerRace(kit::Screen& screen, Panel bar) {
    if (screen.use<Net>().relay().empty()) return;
    const auto listLevels = [&screen](kit::Screen& sheet, Panel body, Panel /*footer*/) {
        body.label(sheet.tr("platformer.race.pick"), {.look = Look::Quiet});
        for (std::size_t level = 0; level < campaign.size(); ++level) {
            body.button(concat(level + 1, ". ", sheet.tr(titleKey(level))),
                        [&screen, level] { screen.go<RaceScreen>(level, std::string()); });
        }
    };
    screen.iconButton(bar, "globe", "platformer.race",
                      [&screen, listLevels] { screen.showSheet("platformer.race", listLevels); });
}

bool openRace(kit::Screen& title, std::size_t level) {
    const std::string room = title.system().parameter("room");
    if (room.empty() || title.use<Net>().relay().empty()) return false;
    title.go<RaceScreen>(level, room);
    return true;
}

} // namespace platformer
