#pragma once

#include "kit/screen.hpp"
#include "platformer/rules/record.hpp"
#include "platformer/scenes/scenery.hpp"

#include <optional>
#include <string>
#include <vector>

namespace platformer {

/// The campaign's levels, with the player's stars and times, and the way to the Classic room.
class LevelPicker : public kit::Screen {
public:
    /// The cursor starts on `from`, or else on the first level that is not finished.
    explicit LevelPicker(std::optional<std::size_t> from = {}) : cursor_(from) {}

private:
    struct Entry {
        LevelBest record;
        std::string title;
        bool open = false;
    };

    void preload(skiff::Loader& load) override;
    void create() override;
    void build() override;
    void readEntries();
    std::string describe(std::size_t level) const;
    void paint(const skiff::Painter& painter, std::size_t level, const skiff::Rect& cell) const;
    void paintPicture(const skiff::Painter& painter, std::size_t level, const skiff::Rect& area) const;

    std::optional<std::size_t> cursor_;
    std::vector<Entry> entries_;
    std::vector<Scenery> sceneries_;
    std::vector<Ground> grounds_;
};

} // namespace platformer
