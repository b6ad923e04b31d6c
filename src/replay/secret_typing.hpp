#pragma once

#include "input/event.hpp"

#include <optional>
#include <vector>

namespace skiff::detail {

/// Stands between the host and the journal while a secret field is being typed in, so that a recording
/// shows neither the keys, nor their number, nor their rhythm.
class SecretTyping {
public:
    /// Takes out of a tick's events all typing, and all keys but those that leave a field. Returns the last
    /// Edit event among them, if there was one.
    std::optional<Event> filter(std::vector<Event>& events);

private:
    /// A Shift key that is held, and that the game has not been told of; 0 for none.
    int hiddenShift_ = 0;
};

} // namespace skiff::detail
