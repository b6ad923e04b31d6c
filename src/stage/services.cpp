#include "stage/services.hpp"

namespace skiff::detail {

Services::Services(platform::Host& host, Journal& journal, Fetcher& fetcher, RenderDevice& device,
                   const RecordingHeader& run)
    : run(run), host(host), journal(journal), device(device), random(run.seed), effectsRandom(~run.seed),
      sounds(host, journal), assetStore(fetcher, journal, warnings, device, sounds) {
    device.text.startRun(warnings);
    controls.onRead = [&journal](const Event& event) { journal.reveal(event); };
}

void Services::editText(std::string_view text, const Rect& area, platform::TextEntryKind kind) {
    editing_ = area.empty() ? std::nullopt : std::optional(kind);
    divert_ = [](Services& self, std::vector<Event>& events) {
        if (const std::optional<Event> edit = self.secretTyping_.filter(events))
            self.secretEdited.emit(*edit);
    };
    host.editText(text, area, kind);
}

void Services::divertSecrets(std::vector<Event>& events) {
    if (editing_ && editing_->secret) divert_(*this, events);
}

bool Services::hears(const Event& event) const {
    switch (event.type) {
    case Event::Paste: return !system.pasted.empty();
    case Event::File: return !system.fileOpened.empty();
    case Event::Edit: return editing_ && !editing_->secret;
    default: return true;
    }
}

void Services::apply(Event& event) {
    if (!hears(event)) return;
    if (event.type == Event::Location && !event.data.empty()) event.code = 1;
    journal.record(event);
    tapGuard.filter(event, journal.tick());

    const auto atLeastOne = [](Vec2 size) {
        return Vec2{size.x >= 1 ? size.x : 1, size.y >= 1 ? size.y : 1};
    };
    if (event.type == Event::Resize) {
        display.points = atLeastOne(event.a);
        display.pixels = atLeastOne(event.b);
    } else if (event.type == Event::SafeArea) {
        display.topLeft = event.a;
        display.bottomRight = event.b;
    } else if (event.type == Event::Access || event.type == Event::Edit) {
        hostEvents.emit(event);
    }
    controls.apply(event, {});
    systemState.apply(event, system);
    if (saveService) {
        saveService->handle(event);
    } else if (event.type == Event::StorageFailed) {
        storageNews_.push_back(event);
    }
    assetStore.apply(event);
}

} // namespace skiff::detail
