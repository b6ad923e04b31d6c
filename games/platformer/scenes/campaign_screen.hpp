#pragma once

#include "platformer/scenes/level_screen.hpp"

namespace platformer {

/// Plays one of the game's own levels, against the player's record.
class CampaignScreen : public LevelScreen {
public:
    /// `level` is an index into `campaign`.
    explicit CampaignScreen(std::size_t level) : level_(level) {}

private:
    void preload(skiff::Loader& load) override;
    void create() override;
    void startOver() override;
    void addPauseItems(kit::Screen& sheet, skiff::Panel items) override;
    kit::Results finish(const LevelBest& run, const Ghost& ghost) override;

    std::size_t level_;
};

} // namespace platformer
