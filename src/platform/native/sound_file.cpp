#include "platform/native/sound_file.hpp"

#include "platform/mp3.hpp"

#include <algorithm>

namespace skiff::platform {

bool looksLikeSound(std::string_view bytes) {
    return bytes.starts_with("RIFF") || bytes.starts_with("OggS") || bytes.starts_with("fLaC") ||
           bytes.starts_with("ID3") || startsWithMp3Frame(bytes);
}

bool isMono(std::string_view file) {
    file = withoutId3(file);
    if (file.starts_with("RIFF"))
        return bigEndianAt(file, std::min(file.find("fmt "), file.size()) + 10, 1) == 1;
    // Each of these begins its codec's first header, in an Ogg file or alone.
    const std::string_view start = file.substr(0, 64);
    constexpr auto none = std::string_view::npos;
    if (const std::size_t at = start.find("\1vorbis"); at != none) return bigEndianAt(file, at + 11, 1) == 1;
    if (const std::size_t at = start.find("OpusHead"); at != none) return bigEndianAt(file, at + 9, 1) == 1;
    if (const std::size_t at = start.find("fLaC"); at != none)
        return (bigEndianAt(file, at + 20, 1) & 0xe) == 0;
    while (!file.empty() && !startsWithMp3Frame(file)) file.remove_prefix(1);
    return bigEndianAt(file, 3, 1) >> 6 == 3;
}

} // namespace skiff::platform
