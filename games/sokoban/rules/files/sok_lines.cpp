#include "sokoban/rules/files/sok_lines.hpp"

#include <skiff/core/strings.hpp>

#include <algorithm>
#include <array>

namespace sokoban {
namespace {

/// Tests each character of a long line in one step, where `find_first_of` would search the set for it.
class CharacterSet {
public:
    constexpr explicit CharacterSet(std::string_view members) {
        for (const char member : members) bits_[index(member) / 64] |= std::uint64_t{1} << index(member) % 64;
    }
    bool has(char symbol) const { return (bits_[index(symbol) / 64] >> index(symbol) % 64 & 1) != 0; }
    bool hasAll(std::string_view text) const {
        return std::all_of(text.begin(), text.end(), [this](char symbol) { return has(symbol); });
    }
    bool hasAny(std::string_view text) const {
        return std::any_of(text.begin(), text.end(), [this](char symbol) { return has(symbol); });
    }

private:
    static constexpr std::size_t index(char symbol) { return static_cast<unsigned char>(symbol); }

    std::array<std::uint64_t, 4> bits_{};
};

constexpr CharacterSet boardCharacters("#W@+$*.pPbB -_\t|()0123456789");
constexpr CharacterSet moveCharacters("lurdLURD0123456789()* \t");
constexpr CharacterSet moveLetters("lurdLURD");
constexpr CharacterSet digits("0123456789");
constexpr CharacterSet walls("#W");
constexpr CharacterSet players("@+pP");

/// True when `word` is one of the names in `list`, each of which has a space on either side.
bool among(std::string_view list, std::string_view word) {
    return list.find(skiff::concat(' ', word, ' ')) != std::string_view::npos;
}

} // namespace

void LineCursor::measure() {
    length_ = std::min(rest_.find('\n'), rest_.size());
}

void LineCursor::advance() {
    rest_.remove_prefix(std::min(length_ + 1, rest_.size()));
    ++number_;
    measure();
}

std::string_view withoutComment(std::string_view line) {
    line = line.substr(0, line.find(';'));
    return line.substr(0, line.find_last_not_of(" \t\x1a") + 1);
}

RowKind rowKind(std::string_view line) {
    const std::string_view row = skiff::trimmed(withoutComment(line));
    if (row.empty()) return RowKind::None;
    if (boardCharacters.hasAll(row) && !digits.has(row.back())) {
        return walls.hasAny(row) ? RowKind::Walled : RowKind::Bare;
    }
    const std::size_t first = row.find_first_not_of("-_");
    const bool slip = first != std::string_view::npos && row[first] == '#' &&
                      (row.back() == '#' || row.find_first_of("@$") != std::string_view::npos);
    return slip ? RowKind::Damaged : RowKind::None;
}

bool hasPlayer(std::string_view row) {
    return players.hasAny(withoutComment(row));
}

bool looksLikeMoves(std::string_view line) {
    return moveCharacters.hasAll(line) && !skiff::trimmed(line).empty();
}

bool hasMoveLetter(std::string_view line) {
    return moveLetters.hasAny(line);
}

std::optional<Property> propertyOn(std::string_view line) {
    constexpr std::size_t longestKey = 24;
    const std::size_t colon = std::min(line.find(':'), line.size());
    if (colon > longestKey) return std::nullopt;
    std::string name = skiff::asciiLowerCase(line.substr(0, colon));
    std::erase_if(name, [](char symbol) { return symbol == ' ' || symbol == '-' || symbol == '_'; });
    if (name == "commentend") return Property{Key::CommentEnd};
    if (colon == line.size()) return std::nullopt;
    const std::string_view value = skiff::trimmed(line.substr(colon + 1));
    if (name == "title") return Property{Key::Title, value};
    if (among(" author authors ", name)) return Property{Key::Author, value};
    if (among(" collection set ", name)) return Property{Key::Collection, value};
    if (name == "copyright") return Property{Key::Copyright, value};
    if (name == "comment") return Property{Key::Comment, value};
    if (name.find("solution") != std::string_view::npos || name == "moves")
        return Property{Key::Solution, value};
    constexpr std::string_view others =
        " id date datecreated dateoflastchange time email homepage website url "
        "description difficulty note notes solver optimizer optimality pushes ";
    if (among(others, name)) return Property{Key::Other, value};
    return std::nullopt;
}

} // namespace sokoban
