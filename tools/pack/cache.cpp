#include "pack/cache.hpp"

#include "common/files.hpp"

#include <skiff/core/bytes.hpp>

namespace skiff::tools {
namespace {

fs::path cacheFolder() {
    const fs::path cache = userCacheFolder();
    return cache.empty() ? cache : cache / "assets";
}

} // namespace

std::string cached(const Hasher& key, const std::function<std::string()>& produce) {
    if (cacheFolder().empty()) return produce();
    const fs::path file = cacheFolder() / concat(key.value());
    if (const auto stored = readFile(file)) {
        ByteReader reader(*stored);
        const std::uint64_t checksum = reader.whole();
        std::error_code ignored;
        fs::last_write_time(file, fs::file_time_type::clock::now(), ignored);
        if (checksum == Hasher().add(reader.rest()).value()) return std::string(reader.rest());
    }
    std::string bytes = produce();
    ByteWriter checksum;
    checksum.whole(Hasher().add(bytes).value());
    try {
        writeFile(file, checksum.bytes() + bytes);
    } catch (const std::runtime_error&) {
        return bytes;
    }
    return bytes;
}

void pruneCache() {
    const auto oldest = fs::file_time_type::clock::now() - std::chrono::days(30);
    std::error_code ignored;
    for (const auto& entry : fs::directory_iterator(cacheFolder(), ignored)) {
        if (entry.last_write_time(ignored) < oldest) fs::remove(entry, ignored);
    }
}

} // namespace skiff::tools
