#include "sokoban/scenes/library/pack_file.hpp"

#include "sokoban/rules/record.hpp"

#include <skiff/core/strings.hpp>

#include <algorithm>

namespace sokoban {
namespace {

/// Large enough that a browser keeps it outside the little room that small saves share.
constexpr std::size_t partBytes = 200'000;
constexpr std::string_view partPrefix = "sokoban.part.";

skiff::Save partSave(std::string_view id, int number) {
    return {skiff::concat(partPrefix, id, '.', number)};
}

} // namespace

skiff::Save fileSave(std::string_view id) {
    return {skiff::concat("sokoban.file.", id)};
}

bool hasParts(skiff::Saves& saves, std::string_view id, int count) {
    return count == 0 || std::ssize(saves.names(skiff::concat(partPrefix, id))) >= count;
}

void removeStrayParts(skiff::Saves& saves) {
    const std::vector<std::string> files = saves.names(fileSave({}).name);
    for (const std::string& name : saves.names(partPrefix)) {
        const std::string_view rest = std::string_view(name).substr(partPrefix.size());
        if (!std::ranges::binary_search(files, fileSave(rest.substr(0, rest.find('.'))).name))
            saves.remove({name});
    }
}

PackFileWriter::PackFileWriter(std::string text) : text_(std::move(text)) {
    // With the letters that follow, this is the hash of the whole text.
    hash_.add(text_.size());
}

bool PackFileWriter::step(skiff::Saves& saves) {
    const std::string_view text = text_;
    for (const char letter : text.substr(hashed_, 2 * partBytes)) hash_.add(letter);
    hashed_ = std::min(hashed_ + 2 * partBytes, text.size());
    if (hashed_ < text.size()) return false;
    id_ = asKey(hash_.value());

    std::size_t end = stored_ + partBytes;
    if (end < text.size()) {
        // A part ends between two letters.
        while ((text[end] & 0xc0) == 0x80) --end;
        saves.write(partSave(id_, parts_++), text.substr(stored_, end - stored_));
        stored_ = end;
        return false;
    }
    if (!hasParts(saves, id_, parts_)) {
        // Another tab took them for strays.
        stored_ = 0;
        parts_ = 0;
        return false;
    }
    saves.write(fileSave(id_), skiff::Json::object({{"text", text.substr(stored_)}, {"parts", parts_}}));
    return true;
}

bool PackFileReader::step(skiff::Saves& saves) {
    if (ending_.isNull()) ending_ = saves.read(fileSave(id_));
    const bool ends = parts_ >= ending_["parts"].integer();
    text_ += (ends ? ending_["text"] : saves.read(partSave(id_, parts_++))).text();
    return ends;
}

} // namespace sokoban
