#include "sokoban/rules/files/collection.hpp"

#include "sokoban/rules/files/dialect.hpp"

#include <skiff/core/strings.hpp>

namespace sokoban {
namespace {

/// Boards copied from web pages come with no-break spaces for floors.
void replaceNoBreakSpaces(std::string& text) {
    if (text.find("\xc2\xa0") == std::string::npos) return;
    std::size_t kept = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const bool noBreak = text[at] == '\xc2' && text[at + 1] == '\xa0';
        text[kept++] = noBreak ? ' ' : text[at];
        at += noBreak ? 1 : 0;
    }
    text.resize(kept);
}

bool isXml(std::string_view text) {
    text = skiff::trimmed(text);
    return text.starts_with("<?xml") ||
           (text.starts_with('<') && text.substr(0, 4096).find("<SokobanLevels") != std::string_view::npos);
}

} // namespace

std::string_view Puzzle::shortestSolution() const {
    std::string_view shortest;
    for (const std::string& solution : solutions) {
        if (shortest.empty() || solution.size() < shortest.size()) shortest = solution;
    }
    return shortest;
}

CollectionReader::CollectionReader(std::string_view bytes, std::string_view name) {
    if (bytes.size() > maxFileBytes) {
        refusal_.message = skiff::concat(name, ": the file is over the limit of 20 MB");
        return;
    }
    auto [text, warning] = skiff::decodeTextFile(bytes, name);
    textWarning_ = std::move(warning);
    replaceNoBreakSpaces(text);
    if (!isXml(text)) {
        dialect_ = sokDialect(std::move(text), name);
    } else if (auto slc = slcDialect(text, name)) {
        dialect_ = std::move(*slc);
    } else {
        refusal_ = slc.error();
    }
}

CollectionReader::CollectionReader(CollectionReader&&) noexcept = default;
CollectionReader& CollectionReader::operator=(CollectionReader&&) noexcept = default;
CollectionReader::~CollectionReader() = default;

bool CollectionReader::step(std::size_t budget) {
    return !dialect_ || dialect_->step(budget);
}

int CollectionReader::boardCount() const {
    return dialect_ ? static_cast<int>(dialect_->boardCount()) : 0;
}

skiff::Result<Collection> CollectionReader::finish() {
    skiff::Result<Collection> collection = dialect_ ? dialect_->finish() : refusal_;
    if (collection) collection->textWarning = textWarning_;
    if (collection || textWarning_.empty()) return collection;
    return skiff::Error{skiff::concat(collection.error().message, " (", textWarning_, ')')};
}

std::string asFileBytes(std::string_view text) {
    return skiff::concat(isXml(text) ? "\xef\xbb\xbf" : "", text);
}

skiff::Result<Collection> readCollection(std::string_view bytes, std::string_view name) {
    return CollectionReader(bytes, name).finish();
}

std::string asTitle(std::string_view text) {
    text = skiff::trimmed(text);
    std::string title;
    for (std::size_t length = 0; length < maxTitleLength && !text.empty(); ++length) {
        const char32_t code = skiff::popCodePoint(text);
        skiff::appendCodePoint(title, code == '\n' || code == '\r' || code == '\t' ? ' ' : code);
    }
    return std::string(skiff::trimmed(title));
}

} // namespace sokoban
