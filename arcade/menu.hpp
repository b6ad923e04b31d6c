#pragma once

#include "kit/screen.hpp"

#include <algorithm>

namespace arcade {

/// The arcade's games, shared by its scenes.
struct GameList {
    /// Null if no game has this id.
    const kit::GameInfo* find(std::string_view id) const {
        const auto found = std::ranges::find(games, id, &kit::GameInfo::id);
        return found == games.end() ? nullptr : &*found;
    }

    std::vector<kit::GameInfo> games;
};

/// A live card for each game.
class Menu final : public kit::Screen {
public:
    /// Its own texts, with the title of each game.
    static constexpr const char* catalogues = "arcade/lang";

    static void preloadCards(skiff::Loader& load);

private:
    void preload(skiff::Loader& load) override;
    void create() override;
    void build() override;
    void arrange(const skiff::Rect& area) override;
    void back() override {}

    void addHeader(skiff::Panel page, bool large);
    skiff::Panel addCard(skiff::Panel grid, const kit::GameInfo& game, float artHeight, bool withAbout,
                         float width);

    /// The game that the player came back from, whose card gets the focus.
    const kit::GameInfo* last_ = nullptr;
    skiff::Vec2 builtFor_;
};

} // namespace arcade
