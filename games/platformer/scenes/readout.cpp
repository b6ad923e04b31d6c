#include "platformer/scenes/readout.hpp"

#include <algorithm>

namespace platformer {

using namespace skiff;

namespace {

constexpr float height = 40;
constexpr float indent = 38;

} // namespace

Readout::Readout(const kit::Screen& screen, Panel bar, Frame picture, std::string_view key, float width) {
    const auto paint = [picture](const Painter& painter, const Rect& area) {
        painter.rectangle(area, {.fill = kit::night.withAlpha(0.62F), .cornerRadius = height / 2});
        painter.image(picture, Rect::around({area.x + 21, area.center().y}, picture.size()));
    };
    plate_ = bar.picture("0", paint, {.size = {width, height}});
    plate_.setName(screen.tr(key));
    plate_.setTag(key);
    room_ = width - indent - 8;
    digits_ =
        screen.add.to(plate_).bitmapText({indent, height / 2}, "", {.size = 22, .font = std::string(font)});
    digits_.setOrigin({0, 0.5F});
}

void Readout::set(std::string_view figure) const {
    if (digits_.text() == figure) return;
    digits_.setText(figure);
    digits_.setScale(std::min(1.0F, room_ / std::max(digits_.size().x, 1.0F)));
    plate_.setText(figure.substr(0, figure.find('.')));
}

} // namespace platformer
