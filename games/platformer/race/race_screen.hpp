#pragma once

#include "kit/play_screen.hpp"
#include "platformer/race/race.hpp"
#include "platformer/scenes/controls.hpp"
#include "platformer/scenes/level_view.hpp"
#include "platformer/scenes/readout.hpp"

#include <skiff/net/session.hpp>

namespace platformer {

/// A live race through one level, against whoever opens its link. It runs on under the pause screen.
class RaceScreen final : public kit::PlayScreen {
public:
    /// `level` is an index into `campaign`. With no room, it makes one.
    RaceScreen(std::size_t level, std::string room) : levelIndex_(level), room_(std::move(room)) {}

    const skiff::Session<Race>* match() const { return match_ ? &*match_ : nullptr; }

private:
    void preload(skiff::Loader& load) override;
    void create() override;
    void build() override;
    void arrange(const skiff::Rect& area) override;
    void update() override;
    void shutdown() override { view_.reset(); }
    void hash(skiff::Hasher& hasher) const override;
    void startOver() override { retryAsked_ = true; }
    bool running() const override { return false; }

    std::vector<skiff::Parameter> address() const;
    /// The hero that the camera follows, which for a spectator is the first.
    std::size_t ownSeat() const { return static_cast<std::size_t>(match_->seat().value_or(0)); }
    /// The key of what the player must know; empty if there is nothing.
    std::string_view noticeKey() const;
    void beginView();
    void showCountdown(int ticks);
    void announceWinner();
    void paintPointer(const skiff::Painter& painter) const;

    std::size_t levelIndex_;
    std::string room_;
    std::optional<Level> level_;
    std::optional<skiff::Session<Race>> match_;
    std::optional<LevelView> view_;
    Controls controls_;
    Readout clock_;
    skiff::Text countdown_;

    std::string_view shownNotice_;
    /// The round and the seat that `view_` was made for.
    std::pair<int, std::size_t> viewed_;
    int ticksOver_ = 0;
    bool retryAsked_ = false;
    bool againAsked_ = false;
};

} // namespace platformer
