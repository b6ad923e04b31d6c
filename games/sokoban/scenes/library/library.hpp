#pragma once

#include "sokoban/rules/files/collection.hpp"
#include "sokoban/scenes/library/pack_file.hpp"

#include <skiff/assets/loader.hpp>
#include <skiff/nodes/stage.hpp>

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace sokoban {

/// A collection that can be played.
struct Pack {
    std::string id;
    Collection collection;
    /// For `paintworkOf`.
    int scheme = 0;
};

using SharedPack = std::shared_ptr<const Pack>;

/// One level of a pack.
struct Place {
    SharedPack pack;
    std::size_t index = 0;

    const Puzzle& puzzle() const { return pack->collection.puzzles[index]; }
};

/// What is known of a pack without reading it.
struct PackSummary {
    std::string id;
    std::string title;
    int levels = 0;
};

/// The packs of levels: the game's own, then those that the player imported, drew or was sent.
class Library {
public:
    /// The pack of levels kept from the editor, and that of levels opened from links.
    static constexpr const char* drawn = "drawn";
    static constexpr const char* linked = "linked";
    /// The pack of the one level that is being tried out from the editor. It is on no shelf.
    static constexpr const char* trial = "trial";

    static void preload(skiff::Loader& load);
    /// The place of a built-in pack, from 0; nothing for any other.
    static std::optional<int> builtIn(std::string_view id);

    static bool grows(std::string_view id) { return id == drawn || id == linked; }

    explicit Library(skiff::Stage& stage) : stage_(stage) {}

    /// A pack whose file never reached storage is not on it.
    std::vector<PackSummary> shelf() const;
    /// The pack if it is in memory or quick to read. Otherwise null: read its file in steps, and `adopt` it.
    SharedPack openIfQuick(std::string_view id) const;
    SharedPack adopt(std::string_view id, Collection collection) const;
    /// The built-in level of this number, counting through the packs from 1.
    std::optional<Place> builtInLevel(int number) const;
    /// The level that follows, also across the built-in packs.
    std::optional<Place> after(const Place& place) const;

    /// Shelves a file that has been stored, and that read as `collection`. The same file twice is one pack.
    SharedPack keep(const PackFileWriter& file, Collection collection) const;
    /// Adds a level to `drawn` or `linked`, in place of any with the same board, whose solution stays if it
    /// is the shorter.
    Place keepIn(std::string_view id, const Puzzle& puzzle) const;
    /// Removes a pack. The records of its boards stay.
    void remove(std::string_view id) const;

private:
    void label(std::string_view id, const Collection& collection, int parts = 0) const;

    skiff::Stage& stage_;
};

} // namespace sokoban
