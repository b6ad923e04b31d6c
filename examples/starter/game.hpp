#pragma once

#include <skiff/skiff.hpp>

inline const skiff::Config config{
    .id = "starter", .title = "Star catcher", .size = {480, 640}, .background = skiff::rgb(0x12162b)};

/// Stars fall, and the player's boat catches them.
class Play : public skiff::Scene {
    void preload(skiff::Loader& load) override;
    void create() override;
    void update() override;
    void hash(skiff::Hasher& hasher) const override;

    void dropStar();
    void catchStar(skiff::Node star);

    skiff::Sprite boat_;
    skiff::Group stars_;
    skiff::Text score_;
    float targetX_ = 240;
    int caught_ = 0;
};
