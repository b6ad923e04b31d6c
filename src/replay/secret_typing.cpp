#include "replay/secret_typing.hpp"

#include <skiff/input/controls.hpp>

#include <utility>

namespace skiff::detail {

std::optional<Event> SecretTyping::filter(std::vector<Event>& events) {
    std::optional<Event> edit;
    for (Event& event : std::exchange(events, {})) {
        const auto key = static_cast<Key>(event.code);
        if (event.type == Event::Focus || (event.type == Event::KeyUp && event.code == hiddenShift_))
            hiddenShift_ = 0;
        if (event.type == Event::KeyDown) {
            if (key == Key::ShiftLeft || key == Key::ShiftRight) hiddenShift_ = event.code;
            if (key == Key::Tab && hiddenShift_ != 0)
                events.push_back({.type = Event::KeyDown, .code = std::exchange(hiddenShift_, 0)});
            const bool leaves = key == Key::Enter || key == Key::NumpadEnter || key == Key::Escape ||
                                key == Key::Tab || key == Key::Up || key == Key::Down;
            if (!leaves) continue;
        }
        if (event.type == Event::Edit) {
            edit = std::move(event);
        } else if (event.type != Event::Text && event.type != Event::Paste) {
            events.push_back(std::move(event));
        }
    }
    return edit;
}

} // namespace skiff::detail
