#include "minesweeper/scenes/coach_card.hpp"

#include "kit/palette.hpp"

#include <algorithm>

namespace mines {
namespace {

/// Of a card with four lines.
constexpr float usualHeight = 112;
constexpr float leastWidthBeside = 220;

} // namespace

void CoachCard::say(std::string text) {
    if (text == text_) return;
    text_ = std::move(text);
    build();
}

void CoachCard::build() {
    const Rect area = screen_->ui().freeArea();
    if (taken_.empty()) {
        const Rect board = viewport_->toScreen(viewport_->bounds());
        const float gap = std::min(board.x - area.x, area.right() - board.right()) - 8;
        const bool fitsBeside = gap >= leastWidthBeside && area.bottom() - board.bottom() < usualHeight;
        widthBeside_ = fitsBeside || screen_->squat() ? std::clamp(gap, leastWidthBeside, 320.0F) : 0;
    }
    const bool beside = widthBeside_ > 0;
    holder_.destroy();
    holder_ = screen_->ui().column({.padding = 6,
                                    .size = {beside ? widthBeside_ : std::min(area.width, 640.0F), 0},
                                    .anchor = beside ? Vec2{0, 0.5F} : Vec2{0.5F, 1}});
    if (!text_.empty()) return buildCard();
    const auto enlarge = [this] {
        screen_->ui().dropSecondTap();
        giveRoomBack();
    };
    enlarge_ = screen_->button(holder_.row(), "fit", "mines.enlarge", enlarge, skiff::Look::Quiet);
    enlarge_.setVisible(false);
}

void CoachCard::buildCard() {
    plate_ = holder_.column({.padding = 10});
    const auto paint = [this](const Painter& painter) {
        const skiff::Theme& theme = screen_->theme();
        const Rect area = Rect::at({}, plate_.size());
        painter.rectangle(area.moved({0, 4}),
                          {.fill = kit::night.withAlpha(0.25F), .cornerRadius = 16, .softness = 16});
        painter.rectangle(
            area, {.fill = theme.surface, .stroke = theme.accent, .strokeWidth = 2, .cornerRadius = 16});
    };
    screen_->add.to(plate_).drawing({}, paint).setDepth(-1);
    const bool tight = screen_->squat() || screen_->size().x < 360;
    plate_.setTag("mines.card");
    plate_.label(text_, {.align = skiff::Align::Center, .textSize = tight ? 14.0F : 15.0F});
    plate_.onTap([this] {
        screen_->ui().dropSecondTap();
        giveRoomBack();
        say({});
    });
    screen_->ui().layOut();
}

void CoachCard::claimRoom() {
    enlarge_.setVisible(!taken_.empty() && !keepsRoom_ && viewport_->cramped());
    const Rect card = box();
    if (!card.empty() && overlap(card, viewport_->toScreen(viewport_->bounds()).grown(8)))
        taken_ = taken_.empty() ? card : enclosing(taken_, card);
}

Rect CoachCard::roomLeftIn(Rect area) const {
    if (keepsRoom_ && !screen_->squat()) area.height -= usualHeight;
    if (taken_.empty()) return area;
    if (widthBeside_ == 0) return intersection(area, area.moved({0, taken_.y - area.bottom()}));
    const bool left = taken_.center().x < area.center().x;
    return intersection(area, area.moved({left ? taken_.right() - area.x : taken_.x - area.right(), 0}));
}

Rect CoachCard::box() const {
    return plate_.alive() ? Rect::at(plate_.toScreen({}), plate_.size()) : Rect{};
}

} // namespace mines
