#pragma once

#include "kit/screen.hpp"

namespace kit {

/// A game's name and picture, and how to start it.
class TitleScreen final : public Screen {
public:
    /// With `followLink`, the game may go straight to what the parameters name.
    explicit TitleScreen(bool followLink = false) : followLink_(followLink) {}

    /// Asks for what the session's game shows first: its title, or the screen that the address names.
    static void preloadArt(Screen& screen, skiff::Loader& load, bool followsLink);

private:
    void preload(skiff::Loader& load) override;
    void create() override;
    void build() override;
    void arrange(const skiff::Rect& area) override;
    void update() override;
    void back() override;

    void addArt(skiff::Panel in, skiff::Vec2 room);
    void addWords(skiff::Panel in);
    void play();

    bool followLink_;
    bool linked_ = false;
    skiff::Vec2 builtFor_;
};

} // namespace kit
