#include "devtools/reload_banners.hpp"

#include "devtools/panel.hpp"
#include "render/text_cache.hpp"

#include <skiff/core/strings.hpp>
#include <skiff/render/painter.hpp>

#include <algorithm>

namespace skiff::detail {
namespace {

/// Draws a line of text on a plate whose bottom edge is at `bottom`, and returns its top.
float drawBanner(const Brush& points, Vec2 screen, float bottom, std::string_view text, Color edge) {
    const TextStyle style{.size = 14, .align = Align::Center, .wrapWidth = screen.x - 48};
    TextStyle unwrapped = style;
    unwrapped.wrapWidth = 0;
    const float width = std::min(points.context->text.measure(text, unwrapped).x, style.wrapWidth);
    const Vec2 size{width + 24, points.context->text.measure(text, style).y + 14};
    const Rect plate = Rect::around({screen.x / 2, bottom - size.y / 2}, size);
    points.fill(plate.grown(1), edge);
    points.fill(plate, Panel::ground);
    Painter(points).text(plate.center(), text, style);
    return plate.y;
}

} // namespace

void ReloadBanners::showNews(std::string text, double now) {
    news_ = std::move(text);
    newsUntil_ = now + 3;
    trouble_ = false;
}

void ReloadBanners::showTrouble(std::string text, double now) {
    news_ = std::move(text);
    newsUntil_ = now + 15;
    trouble_ = true;
}

void ReloadBanners::showBuildErrors(std::string_view text) {
    errors_.clear();
    if (text.empty()) return;
    for (const std::string_view line : split(text, '\n')) errors_ += concat(printable(line), '\n');
}

bool ReloadBanners::take(const Event& event) {
    if (errors_.empty() || event.type != Event::PointerDown || !errorsArea_.contains(event.a)) return false;
    errors_.clear();
    return true;
}

void ReloadBanners::draw(const Brush& points, Vec2 screen, std::string_view status, double now) {
    float bottom = screen.y - 48;
    if (!status.empty()) bottom = drawBanner(points, screen, bottom, status, Panel::marker) - 8;
    if (now < newsUntil_) drawBanner(points, screen, bottom, news_, trouble_ ? Panel::alarm : Panel::accent);
    if (errors_.empty()) return;

    constexpr float margin = 12;
    constexpr float headingHeight = 26;
    TextStyle style{.size = 12, .wrapWidth = screen.x - 2 * margin};
    style.maxLines = std::max(static_cast<int>(screen.y * 0.5F / (style.size * style.lineHeight)), 1);
    const std::string_view text = trimmed(errors_);
    errorsArea_ = {0, 0, screen.x, points.context->text.measure(text, style).y + headingHeight + 2 * margin};
    points.fill(errorsArea_, Panel::ground.withAlpha(0.94F));
    points.fill({0, errorsArea_.bottom(), screen.x, 3}, Panel::alarm);
    const Painter painter(points);
    painter.text({margin, margin}, "The build failed. Click to hide this",
                 {.size = 14, .color = Panel::alarm, .bold = true}, {0, 0});
    painter.text({margin, margin + headingHeight}, text, style, {0, 0});
}

} // namespace skiff::detail
