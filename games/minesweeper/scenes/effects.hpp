#pragma once

#include "minesweeper/scenes/viewport.hpp"

#include <skiff/nodes/emitter.hpp>

namespace kit {
class Screen;
}

namespace mines {

/// The sounds, particles and jolts that answer a move.
class Effects {
public:
    Effects(kit::Screen& screen, const Viewport& viewport);

    /// `changes` are what a move at `cell` just did to `game`.
    void answer(const Minefield& game, Vec2i cell, std::span<const Change> changes) const;

private:
    void explode(Vec2i cell) const;
    void celebrate() const;
    void burst(skiff::Emitter emitter, int count, Vec2 at, Color tint) const;

    kit::Screen* screen_;
    const Viewport* viewport_;
    skiff::Emitter chips_;
    skiff::Emitter sparks_;
    skiff::Emitter blast_;
};

} // namespace mines
