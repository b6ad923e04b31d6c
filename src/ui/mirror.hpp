#pragma once

#include "input/event.hpp"
#include "platform/access.hpp"

#include <skiff/ui/element.hpp>

#include <vector>

namespace skiff::detail {

/// Shows a scene's widgets to screen readers, and does what those ask.
class Mirror {
public:
    explicit Mirror(UiState& ui) : ui_(ui) {}

    /// Something that it says has changed.
    void invalidate() { stale_ = true; }
    /// Only positions have. That happens in every tick of a scroll, so it is sent less often.
    void invalidateAreas() { moved_ = true; }
    /// Sends it to the host if it differs from what that has; a large one a tick later.
    void update();
    void onAction(const Event& event);

private:
    void add(const WidgetRecord& widget, int parent);
    /// Returns false if the widget has nothing to say.
    bool addWhole(const WidgetRecord& widget, int parent);
    void addParts(const WidgetRecord& widget, int parent);
    /// Writes the draft over the next node, and notes whether it differs.
    void commit(const Rect& screenArea);

    UiState& ui_;
    /// As it was last sent. These are all reused, so that an update allocates nothing.
    std::vector<platform::AccessNode> nodes_;
    platform::AccessNode draft_;
    AccessInfo info_;
    std::size_t count_ = 0;
    bool differs_ = false;

    bool stale_ = true;
    bool moved_ = false;
    bool waited_ = false;
    int age_ = 0;
};

} // namespace skiff::detail
