#pragma once

#include "platformer/scenes/level_screen.hpp"

#include <string>
#include <utility>

namespace platformer {

/// Plays a map from the player's disk, and starts it again each time it is saved.
class OwnMapScreen : public LevelScreen {
public:
    explicit OwnMapScreen(std::string path) : path_(std::move(path)) {}

private:
    void preload(skiff::Loader& load) override;
    void create() override;
    void build() override;
    void update() override;
    kit::Results finish(const LevelBest& run, const Ghost& ghost) override;
    void load();
    void setProblem(std::string problem);

    std::string path_;
    /// The key of the latest save, while it loads.
    std::string loading_;
    /// Why the latest save cannot be played.
    std::string problem_;
    /// Since the map was last saved.
    LevelBest best_;
};

} // namespace platformer
