#pragma once

#include "sokoban/rules/level.hpp"

#include <cstddef>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace sokoban {

/// The most bytes in a level file, and the most squares and moves that it may expand to.
inline constexpr std::size_t maxFileBytes = std::size_t{20} << 20;
/// The most boards in a level file.
inline constexpr std::size_t maxBoards = 100'000;
/// Titles and authors are cut to this many characters.
inline constexpr std::size_t maxTitleLength = 200;

/// A level with what its file says about it.
struct Puzzle {
    Level level;
    /// Its place among the file's boards, from 1. Bad boards count too, so mending one renumbers nothing.
    int number = 1;
    std::string title;
    std::string author;
    /// Stored solutions that hold when replayed, as plain LURD with capitals for the pushes.
    std::vector<std::string> solutions;

    /// The stored solution with the fewest moves; empty if there is none.
    std::string_view shortestSolution() const;
};

/// A board that could not be read.
struct BadLevel {
    int number = 1;
    /// "file:line: level 3: cause".
    std::string message;
};

/// The contents of a level file.
struct Collection {
    std::string title;
    std::string author;
    std::vector<Puzzle> puzzles;
    std::vector<BadLevel> badLevels;
    /// Why some of its letters could not be decoded; empty if all could.
    std::string textWarning;
};

class Dialect;

/// Reads a .sok, .xsb, .txt or .slc file a little at a time. The contents decide the format, not the name.
class CollectionReader {
public:
    /// `name` stands in messages, and is the title of a collection that states none.
    CollectionReader(std::string_view bytes, std::string_view name);
    CollectionReader(CollectionReader&&) noexcept;
    CollectionReader& operator=(CollectionReader&&) noexcept;
    ~CollectionReader();

    /// Reads about `budget` more characters, and returns true once there is no more to do.
    bool step(std::size_t budget);
    /// How many boards have been read so far.
    int boardCount() const;
    /// Reads whatever is left and gives the collection. Fails when the file is past a limit or holds no good
    /// level. Call it once.
    skiff::Result<Collection> finish();

private:
    std::unique_ptr<Dialect> dialect_;
    skiff::Error refusal_;
    std::string textWarning_;
};

/// Text that is decoded already, as the bytes of a file. An .slc file's text may still declare the encoding
/// that it was saved in, so it gets a byte order mark, which counts for more.
std::string asFileBytes(std::string_view text);

/// Reads a whole level file at once.
skiff::Result<Collection> readCollection(std::string_view bytes, std::string_view name);

/// A collection as a .sok file, with each puzzle's solutions.
std::string writeSok(const Collection& collection);

/// `text` as a title or an author's name: one trimmed line of at most `maxTitleLength` characters.
std::string asTitle(std::string_view text);

} // namespace sokoban
