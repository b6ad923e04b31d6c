#pragma once

// A pack's level file among the saves. One save of megabytes would hold up its tick, so a large file is cut
// into parts. The pack's own save counts them and holds the end of the text, and is written last.

#include <skiff/core/hasher.hpp>
#include <skiff/storage/saves.hpp>

#include <string>
#include <string_view>

namespace sokoban {

skiff::Save fileSave(std::string_view id);
/// Whether a pack has as many parts as it should.
bool hasParts(skiff::Saves& saves, std::string_view id, int count);
/// Removes the parts of packs that were deleted, or whose import was cut short.
void removeStrayParts(skiff::Saves& saves);

class PackFileWriter {
public:
    explicit PackFileWriter(std::string text);

    /// Does a few milliseconds' work, and returns true once the file is stored.
    bool step(skiff::Saves& saves);

    /// These are known at the end. The same file always gets the same id.
    const std::string& id() const { return id_; }
    int parts() const { return parts_; }

private:
    std::string text_;
    skiff::Hasher hash_;
    std::size_t hashed_ = 0;
    std::string id_;
    std::size_t stored_ = 0;
    int parts_ = 0;
};

class PackFileReader {
public:
    explicit PackFileReader(std::string id) : id_(std::move(id)) {}

    /// Reads one part, and returns true once the text is whole.
    bool step(skiff::Saves& saves);
    const std::string& text() const { return text_; }

private:
    std::string id_;
    skiff::Json ending_;
    int parts_ = 0;
    std::string text_;
};

} // namespace sokoban
