#pragma once

#include "kit/play_screen.hpp"
#include "platformer/rules/classic.hpp"
#include "platformer/scenes/controls.hpp"
#include "platformer/scenes/hero_view.hpp"

#include <optional>

namespace platformer {

/// The Classic room.
class ClassicScreen : public kit::PlayScreen {
public:
    const Classic& room() const { return room_; }

private:
    void preload(skiff::Loader& load) override;
    void create() override;
    void build() override;
    void arrange(const skiff::Rect& area) override;
    void update() override;
    void hash(skiff::Hasher& hasher) const override { room_.hash(hasher); }
    void addPauseItems(kit::Screen& sheet, skiff::Panel items) override;
    bool running() const override { return false; }

    Classic room_;
    Controls controls_;
    std::optional<HeroView> hero_;
    Footprint print_;
    int clock_ = 0;
};

} // namespace platformer
