#pragma once

#include "kit/game_info.hpp"

#include <vector>

namespace arcade {

/// What the arcade is to `skiff::run` and `TestGame`.
skiff::Config config();

/// The arcade's first scene. It sets up what the screens share.
class Boot final : public skiff::Scene {
public:
    explicit Boot(std::vector<kit::GameInfo> games) : games_(std::move(games)) {}

private:
    void create() override;

    std::vector<kit::GameInfo> games_;
};

} // namespace arcade
