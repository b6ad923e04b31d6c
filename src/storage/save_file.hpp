#pragma once

#include <skiff/core/result.hpp>

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace skiff::detail {

/// One saved value, as one line of JSON. Empty text stands for no value.
struct SaveRecord {
    std::string name;
    int version = 0;
    std::string json;

    friend bool operator==(const SaveRecord&, const SaveRecord&) = default;
};

/// A stored save and an export are the same kind of file, with one record or many. See docs/saves.md.
struct SaveFile {
    /// The checksum holds but the format is a later one, so nothing more was read.
    bool laterFormat = false;
    std::string gameId;
    std::vector<SaveRecord> records;
};

bool isSaveName(std::string_view name);

/// The CRC-32 of zip and PNG, as eight lower-case hexadecimal digits.
std::string checksumOf(std::string_view bytes);

std::string encodeSaveFile(std::string_view gameId, std::span<const SaveRecord> records);

/// Fails on any damage. Every record's JSON has been checked.
Result<SaveFile> decodeSaveFile(std::string_view bytes);

} // namespace skiff::detail
