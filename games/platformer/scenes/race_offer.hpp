#pragma once

#include "kit/screen.hpp"

namespace platformer {

// The ways into a live race. Both do nothing unless the site names a relay, and a site that is built with
// none has race/no_offer.cpp in place of all that code.

/// Adds the button that starts one.
void offerRace(kit::Screen& screen, skiff::Panel bar);
/// Goes to the race that the address names, if it names one.
bool openRace(kit::Screen& title, std::size_t level);

} // namespace platformer
