#include "storage/save_file.hpp"

#include "core/limits.hpp"
#include "platform/storage.hpp"

#include <skiff/core/strings.hpp>
#include <skiff/formats/json.hpp>

#include <array>
#include <cstdint>
#include <limits>

namespace skiff::detail {
namespace {

constexpr std::string_view signature = "skiff-save ";
constexpr std::string_view checksumLabel = "crc32 ";
constexpr int formatVersion = 1;

/// Removes the text up to and including the next `separator`, and returns what came before it.
std::string_view takeUntil(std::string_view& text, char separator) {
    const std::string_view piece = text.substr(0, text.find(separator));
    text.remove_prefix(piece.size() < text.size() ? piece.size() + 1 : piece.size());
    return piece;
}

/// Zero unless the next word is a valid version.
int takeVersion(std::string_view& line) {
    const std::int64_t version = parseInteger(takeUntil(line, ' ')).value_or(0);
    return version > 0 && version <= std::numeric_limits<int>::max() ? static_cast<int>(version) : 0;
}

Result<SaveRecord> decodeRecord(std::string_view line) {
    const std::string_view name = takeUntil(line, ' ');
    if (!isSaveName(name)) return Error{"a save has no valid name"};
    const int version = takeVersion(line);
    if (version == 0) return Error{"a save has no valid version"};
    if (const Result<Json> value = parseJson(line, name); !value) return value.error();
    return SaveRecord{std::string(name), version, std::string(line)};
}

std::array<std::uint32_t, 256> crcTable() {
    std::array<std::uint32_t, 256> table{};
    for (std::uint32_t byte = 0; byte < table.size(); ++byte) {
        std::uint32_t crc = byte;
        for (int bit = 0; bit < 8; ++bit) crc = crc >> 1 ^ ((crc & 1) != 0 ? 0xedb88320 : 0);
        table[byte] = crc;
    }
    return table;
}

} // namespace

bool isSaveName(std::string_view name) {
    return !name.empty() && name.size() <= 100 && name.front() != '.' &&
           name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789.-_") == std::string_view::npos;
}

std::string checksumOf(std::string_view bytes) {
    // Filled at its first use: as a constant it would add a kilobyte to the download.
    static const std::array<std::uint32_t, 256> table = crcTable();
    std::uint32_t crc = ~0U;
    for (const char byte : bytes) crc = crc >> 8 ^ table[(crc ^ static_cast<unsigned char>(byte)) & 255];
    return toHex(~crc, 8);
}

std::string encodeSaveFile(std::string_view gameId, std::span<const SaveRecord> records) {
    std::string text = concat(signature, formatVersion, ' ', gameId, '\n');
    for (const SaveRecord& record : records)
        text += concat(record.name, ' ', record.version, ' ', record.json, '\n');
    text += concat(checksumLabel, checksumOf(text), '\n');
    return text;
}

Result<SaveFile> decodeSaveFile(std::string_view bytes) {
    if (bytes.size() > platform::maxItemBytes) return Error{"the file is larger than 1 GB"};
    if (bytes.size() > maxFileBytes && !platform::startsLikeExport(bytes))
        return Error{"the file is larger than 32 MB"};
    const std::string text = decodeTextFile(bytes, {}).text;
    const std::string_view whole = trimmed(text);
    if (!whole.starts_with(signature)) return Error{"line 1: this is not a file of saved progress"};
    std::string_view body = whole.substr(0, whole.rfind('\n') + 1);
    if (body.empty() || whole.substr(body.size()) != concat(checksumLabel, checksumOf(body))) {
        return Error{"last line: the checksum does not match, so the file was cut short or changed"};
    }

    std::string_view header = takeUntil(body, '\n').substr(signature.size());
    const int format = takeVersion(header);
    if (format == 0) return Error{"line 1: the format has no valid version"};
    SaveFile file{.laterFormat = format > formatVersion, .gameId = std::string(header)};
    while (!body.empty() && !file.laterFormat) {
        Result<SaveRecord> record = decodeRecord(takeUntil(body, '\n'));
        if (!record) return Error{concat("line ", file.records.size() + 2, ": ", record.error().message)};
        file.records.push_back(std::move(*record));
    }
    return file;
}

} // namespace skiff::detail
