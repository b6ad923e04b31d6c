#include "minesweeper/scenes/minimap.hpp"

#include "kit/palette.hpp"
#include "kit/screen.hpp"

#include <algorithm>
#include <utility>

namespace mines {
namespace {

constexpr int lingerTicks = 90;
/// From the start of its fading. A finger that set out for it still lands on it, and not on a cell.
constexpr int leavingTicks = 35;
constexpr int longestPicture = 256;

Color minimapColor(Picture picture, const Palette& palette) {
    if (picture == Picture::Flag || picture == Picture::Exploded) return kit::coral;
    return picture == Picture::Closed || picture == Picture::Question ? kit::indigo : palette.open;
}

} // namespace

Minimap::Minimap(kit::Screen& screen, const Viewport& viewport, const Minefield& game)
    : screen_(&screen), viewport_(&viewport), game_(&game),
      node_(screen.add.to(screen.hud()).drawing({}, [this](const Painter& painter) { paint(painter); })) {
    node_.setTag("mines.minimap");
    node_.setAlpha(0);
    node_.setVisible(false);
    node_.onPointer([this](const skiff::PointerEvent& event) { point(event); });
}

Rect Minimap::seen() const {
    const Rect area = viewport_->area();
    const Vec2 corner = viewport_->fromScreen(area.position());
    return intersection(Rect::at(corner, viewport_->fromScreen(area.position() + area.size()) - corner),
                        viewport_->bounds());
}

void Minimap::update() {
    const bool moved = seen() != lastSeen_;
    lastSeen_ = seen();
    ticksLeft_ = std::max(ticksLeft_ - 1, 0);
    if (viewport_->view().showsAll()) {
        ticksLeft_ = std::min(ticksLeft_, leavingTicks);
    } else if (moved || held_) {
        ticksLeft_ = lingerTicks + leavingTicks;
    }
    node_.setAlpha(skiff::approach(node_.alpha(), ticksLeft_ > leavingTicks ? 1 : 0, 0.1F));
    node_.setVisible(ticksLeft_ > 0);
    if (!node_.visible()) return;

    const Rect area = viewport_->area().grown(-14);
    const Vec2 board = viewport_->bounds().size();
    const float longest = std::clamp(std::min(area.width, area.height) * 0.28F, 64.0F, 160.0F);
    node_.setSize(board * (longest / std::max(board.x, board.y)));
    node_.teleport({area.right() - node_.size().x, area.y});
    if (std::exchange(stale_, false)) repaintCells();
}

void Minimap::repaintCells() {
    const Vec2i places = viewport_->places();
    // Several pixels to a cell keep its edges sharp.
    const int side = std::max(longestPicture / std::max(places.x, places.y), 1);
    const Palette& palette = paletteFor(screen_->dark());
    skiff::Grid<Color> pixels(places * side);
    pixels.forEachCell([&](Vec2i at) {
        pixels[at] = minimapColor(game_->pictureAt(viewport_->turned({at.x / side, at.y / side})), palette);
    });
    cells_ = screen_->assets().addImage("minesweeper/minimap", pixels);
}

void Minimap::paint(const Painter& painter) const {
    if (!screen_->inFront()) return;
    const Rect box = Rect::at({}, node_.size());
    painter.rectangle(box.grown(7).moved({0, 2}),
                      {.fill = kit::night.withAlpha(0.35F), .cornerRadius = 10, .softness = 10});
    painter.rectangle(box.grown(4), {.fill = paletteFor(screen_->dark()).plate, .cornerRadius = 6});
    painter.image(cells_, box);
    const float scale = box.width / viewport_->bounds().width;
    painter.rectangle(Rect::at(lastSeen_.position() * scale, lastSeen_.size() * scale),
                      {.fill = skiff::colors::white.withAlpha(0.18F),
                       .stroke = kit::gold,
                       .strokeWidth = 2,
                       .cornerRadius = 2});
}

void Minimap::point(const skiff::PointerEvent& event) {
    if (event.phase == skiff::PointerEvent::Down) {
        // Once it is out of sight the press may be meant for a cell, so it does nothing.
        held_ = node_.alpha() > 0;
    }
    if (event.phase == skiff::PointerEvent::Up || event.phase == skiff::PointerEvent::Cancel) held_ = false;
    if (held_) viewport_->view().centerOn(event.position / node_.size() * viewport_->bounds().size());
}

} // namespace mines
