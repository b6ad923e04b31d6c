#include "devtools/inspector.hpp"

#include <algorithm>

namespace skiff::detail {
namespace {

constexpr float inspectorWidth = 336;
constexpr float inspectorMargin = 8;
constexpr float tabHeight = 32;

/// Whether there is room beside the overlay's own panel.
bool hasRoomBeside(Vec2 screen) {
    return screen.x >= DebugOverlay::panel.right() + inspectorWidth + 2 * inspectorMargin;
}

} // namespace

Inspector::Inspector(App& app)
    : app_(app), tree_(app), times_([&host = app.context().host] { return host.steadyTime(); }) {}

void addInspector(App& app) {
    if (app.context().config.debugOverlay) app.addTool(std::make_unique<Inspector>(app));
}

void Inspector::scrollBy(float points) {
    (page_ == Page::Textures ? textures_.scroll : tree_.scroll) += points / Panel::rowHeight;
}

void Inspector::followPress(const Event& event, Press& press) {
    if (event.type == Event::PointerMove && !press.picks) {
        press.dragged = press.dragged || length(event.a - press.start) > Panel::rowHeight / 2;
        if (press.dragged) scrollBy(std::exchange(press.last, event.a).y - event.a.y);
    }
    if (event.type == Event::PointerUp && press.picks) {
        tree_.pick(event.a, screen_);
    } else if (event.type == Event::PointerUp && !press.dragged) {
        panel_.click(press.start);
    }
    if (event.type == Event::PointerUp || event.type == Event::PointerCancel) press_.reset();
}

bool Inspector::take(const Event& event) {
    if (event.type == Event::Focus) press_.reset();
    if (event.type < Event::PointerDown || event.type > Event::Wheel) return false;
    if (event.id == 0) mouse_ = event.type == Event::PointerCancel ? std::nullopt : std::optional(event.a);
    if (press_ && press_->pointer == event.id && event.type != Event::Wheel) {
        followPress(event, *press_);
        return true;
    }
    if (!showing()) return false;
    const bool inside = area_.contains(event.a);
    if (event.type == Event::Wheel && inside) {
        scrollBy(event.b.y);
        return true;
    }
    const bool picks = picking_ && !inside && !DebugOverlay::panel.contains(event.a);
    if (!inside && !picks) return false;
    if (event.type == Event::PointerDown) press_ = {event.id, event.a, event.a, picks};
    // The game must hear the end of a press that it saw begin.
    return event.type == Event::PointerDown || event.type == Event::PointerMove;
}

bool Inspector::beginFrame() {
    const bool timing = showing() && page_ == Page::Time && !app_.held();
    app_.game().services.phaseClock = timing ? &times_ : nullptr;
    if (!timing) times_.clear();
    // A pause keeps the frames that led up to it in view.
    times_.endFrame(!app_.overlay().paused);
    return false;
}

Rect Inspector::areaIn(Vec2 screen) const {
    const float room = screen.y - 2 * inspectorMargin;
    const float shut = tabHeight + 2 * inspectorMargin;
    if (hasRoomBeside(screen)) {
        const float height =
            page_ == Page::None ? shut : std::min(page_ == Page::Time ? 336.0F : 560.0F, room);
        return {screen.x - inspectorWidth - inspectorMargin, inspectorMargin, inspectorWidth, height};
    }
    const float open = std::min(std::max(screen.y * 0.42F, 280.0F), room - DebugOverlay::panel.bottom());
    const float height = page_ == Page::None ? shut : std::max(open, shut);
    return {inspectorMargin, screen.y - inspectorMargin - height, screen.x - 2 * inspectorMargin, height};
}

void Inspector::drawTabs(const Rect& area) {
    constexpr float gap = 4;
    Rect tab{area.x, area.y, (area.width - 3 * gap) / 4, tabHeight};
    panel_.button(tab, "Pick", picking_, [this] {
        picking_ = !picking_;
        if (picking_) chosen_ = Page::Nodes;
    });
    for (const auto& [page, name] :
         {std::pair(Page::Nodes, "Nodes"), {Page::Time, "Time"}, {Page::Textures, "Textures"}}) {
        tab.x += tab.width + gap;
        panel_.button(tab, name, page_ == page,
                      [this, wanted = page] { chosen_ = page_ == wanted ? Page::None : wanted; });
    }
}

void Inspector::draw(const Brush& points, Vec2 screen) {
    textures_.update(app_.context());
    panel_.begin(points);
    area_ = {};
    picking_ = picking_ && showing();
    if (!showing() || app_.held()) return;
    page_ = chosen_.value_or(hasRoomBeside(screen) ? Page::Nodes : Page::None);
    screen_ = screen;
    area_ = areaIn(screen);
    const bool aiming = picking_ && mouse_ && !area_.contains(*mouse_);
    tree_.drawOutlines(points, screen, aiming ? mouse_ : std::nullopt);

    points.fill(area_, Panel::ground.withAlpha(0.94F));
    points.fill({area_.x, area_.y, area_.width, 1}, Panel::raised);
    points.fill({area_.x, area_.bottom() - 1, area_.width, 1}, Panel::raised);
    const Rect inner = area_.grown(-inspectorMargin);
    drawTabs(inner);
    const float top = tabHeight + inspectorMargin;
    const Rect body{inner.x, inner.y + top, inner.width, inner.height - top};
    switch (page_) {
    case Page::None: break;
    case Page::Nodes: tree_.draw(panel_, body); break;
    case Page::Time: times_.draw(panel_, body); break;
    case Page::Textures: textures_.draw(panel_, body, app_.context()); break;
    }
}

} // namespace skiff::detail
