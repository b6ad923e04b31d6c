#include "devtools/held_controls.hpp"

#include <algorithm>

namespace skiff::detail {
namespace {

/// Whether an event is about the control that `press` holds.
bool concernsPress(const Event& event, const Event& press) {
    switch (event.type) {
    case Event::Focus: return event.code == 0;
    case Event::KeyDown:
    case Event::KeyUp: return press.type == Event::KeyDown && press.code == event.code;
    case Event::PointerDown:
    case Event::PointerUp:
        return press.type == Event::PointerDown && press.id == event.id && press.code == event.code;
    case Event::PointerCancel: return press.type == Event::PointerDown && press.id == event.id;
    case Event::PadValue: return press.type == event.type && press.id == event.id && press.code == event.code;
    default: return false;
    }
}

} // namespace

void HeldControls::note(const Event& event) {
    if (event.type == Event::KeyDown && event.a.x != 0) return;
    std::erase_if(presses_, [&event](const Event& press) { return concernsPress(event, press); });
    const bool presses = event.type == Event::KeyDown || event.type == Event::PointerDown ||
                         (event.type == Event::PadValue && event.a.x != 0);
    if (presses) presses_.push_back({.type = event.type, .id = event.id, .code = event.code, .a = event.a});
}

bool HeldControls::has(const Event& press) const {
    return std::ranges::any_of(presses_, [&press](const Event& own) { return concernsPress(own, press); });
}

std::vector<Event> HeldControls::changesTo(const HeldControls& others) const {
    std::vector<Event> changes;
    for (const Event& press : presses_) {
        if (others.has(press)) continue;
        if (press.type == Event::KeyDown) changes.push_back({.type = Event::KeyUp, .code = press.code});
        if (press.type == Event::PointerDown)
            changes.push_back({.type = Event::PointerCancel, .id = press.id, .a = press.a});
        if (press.type == Event::PadValue)
            changes.push_back({.type = Event::PadValue, .id = press.id, .code = press.code});
    }
    for (const Event& press : others.presses_) {
        if (press.type == Event::PadValue || (press.type == Event::KeyDown && !has(press)))
            changes.push_back(press);
    }
    return changes;
}

} // namespace skiff::detail
