#pragma once

#include "input/event.hpp"

#include <skiff/core/bytes.hpp>

#include <array>

namespace skiff::detail {

/// Whether an event is one that a host could send. No other enters a game or leaves a recording.
bool isPlausible(const Event& event);

/// Codes each event of a recording as its difference from the last of its type. A move of the mouse takes
/// three bytes that way, and a file that is opened again takes only what was edited.
class EventCoder {
public:
    /// Writes all but the type.
    void write(ByteWriter& out, const Event& event);
    /// Null if the event is damaged. It lasts until the next of its type.
    const Event* read(ByteReader& in, std::uint8_t type);

    /// Makes `read` leave the texts empty, so that checking a recording takes time in step with its size.
    bool skipsTexts = false;
    /// The size of the texts of the event last read.
    std::size_t textBytes = 0;

private:
    struct Latest {
        Event event;
        std::array<std::size_t, 2> textSizes{};
    };

    bool readText(ByteReader& in, std::string& text, std::size_t& size) const;

    std::array<Latest, Event::lastType + 1> latest_;
};

} // namespace skiff::detail
