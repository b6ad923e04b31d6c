#pragma once

#include "kit/play_screen.hpp"
#include "platformer/rules/record.hpp"
#include "platformer/rules/timeline.hpp"
#include "platformer/scenes/controls.hpp"
#include "platformer/scenes/level_view.hpp"
#include "platformer/scenes/readout.hpp"
#include "platformer/scenes/sign_bubble.hpp"

#include <skiff/nodes/effects.hpp>

#include <memory>

namespace platformer {

/// Plays a level. What derives from it says which, and what finishing it means.
class LevelScreen : public kit::PlayScreen {
public:
    /// The attempt under way; null before there is one.
    const Simulation* game() const { return attempt_ ? &attempt_->timeline.now() : nullptr; }

protected:
    /// Starts an attempt at a loaded map. If the map is no level, the one under way goes on.
    skiff::Result<> begin(const std::string& key, std::string_view fileName);
    /// Called at the goal: keeps what `run` earned, and returns the results to show.
    virtual kit::Results finish(const LevelBest& run, const Ghost& ghost) = 0;
    /// The results that any level has: the times, the coins, and the next star that is not won yet.
    kit::Results resultsOf(const LevelBest& run, const LevelBest& before) const;

    void create() override;
    void build() override;
    void arrange(const skiff::Rect& area) override;
    void update() override;
    void shutdown() override { attempt_.reset(); }
    void hash(skiff::Hasher& hasher) const override;
    void startOver() override;
    void addPauseItems(kit::Screen& sheet, skiff::Panel items) override;
    bool running() const override { return attempt_ && game()->tick() > 0 && !game()->finished(); }
    bool losesGame() const override { return running(); }

    /// The run to race against.
    void setRival(Ghost rival) { rival_ = std::move(rival); }

private:
    struct Attempt {
        Attempt(kit::Screen& screen, Level read, const skiff::TileMap& map);

        Level level;
        Timeline timeline;
        LevelView view;
        Ghost trail;
        kit::Results results;
        int ticksToResults = 0;
        bool rigged = false;
    };

    void play(Buttons buttons);
    void setRewinding(bool rewinding);
    void showFigures() const;

    std::unique_ptr<Attempt> attempt_;
    std::string key_;
    Ghost rival_;
    Controls controls_;
    SignBubble bubble_;
    Readout clock_;
    Readout coins_;
    skiff::Shape veil_;
    skiff::Effect tape_;
    skiff::Sprite rewindMark_;
    skiff::Sound rewindSound_;
    bool rewinding_ = false;
    bool retryAsked_ = false;
    bool ghostShown_ = true;
};

} // namespace platformer
