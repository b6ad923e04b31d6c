#include "platformer/scenes/race_offer.hpp"

namespace platformer {

void offerRace(kit::Screen& /*screen*/, skiff::Panel /*bar*/) {}

bool openRace(kit::Screen& /*title*/, std::size_t /*level*/) {
    return false;
}

} // namespace platformer
