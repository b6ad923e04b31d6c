#pragma once

#include "app/game_instance.hpp"

namespace skiff::detail {

/// Fetches anew those of a game's files that the maker has changed.
class ChangedAssets {
public:
    enum class Outcome : std::uint8_t {
        /// Nothing has changed that the game uses, or some of it is still on its way.
        Nothing,
        /// Only pictures have, and the new ones have taken their places.
        Shown,
        /// The run would have gone differently, or has made something of the old files.
        NeedsReplay,
    };

    explicit ChangedAssets(AppContext& context) : context_(context) {}

    /// `path` is relative to the built assets.
    void add(std::string_view path);
    /// Call it in each frame.
    Outcome poll();

private:
    struct Refetch {
        const Fetcher::Entry* entry;
        Vec2i sizeBefore;
    };

    AppContext& context_;
    std::vector<Refetch> refetches_;
    bool needsReplay_ = false;
};

} // namespace skiff::detail
