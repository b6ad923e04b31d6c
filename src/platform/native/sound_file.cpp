#include "platform/native/sound_file.hpp"

#include "platform/mp3.hpp"
#include "platform/native/mp3_stream.hpp"

#include <algorithm>

namespace skiff::platform {
namespace {

std::int64_t littleEndianAt(std::string_view bytes, std::size_t offset, std::size_t length) {
    std::int64_t number = 0;
    while (length-- > 0) number = number << 8 | bigEndianAt(bytes, offset + length, 1);
    return number;
}

Vec2i lengthOf(std::int64_t frames, std::int64_t rate) {
    if (frames <= 0 || rate <= 0 || std::max(frames, rate) > INT32_MAX) return {};
    return {static_cast<int>(frames), static_cast<int>(rate)};
}

Vec2i wavLength(std::string_view file) {
    std::int64_t rate = 0;
    std::int64_t bytesPerSecond = 0;
    for (std::size_t at = 12; at + 8 <= file.size();) {
        const std::size_t size =
            std::min(static_cast<std::size_t>(littleEndianAt(file, at + 4, 4)), file.size() - at - 8);
        if (file.substr(at, 4) == "fmt ") {
            rate = littleEndianAt(file, at + 12, 3);
            bytesPerSecond = littleEndianAt(file, at + 16, 4);
        }
        if (file.substr(at, 4) == "data" && bytesPerSecond > 0)
            return lengthOf(static_cast<std::int64_t>(size) * rate / bytesPerSecond, rate);
        at += 8 + size + size % 2;
    }
    return {};
}

} // namespace

bool looksLikeSound(std::string_view bytes) {
    return bytes.starts_with("RIFF") || bytes.starts_with("OggS") || bytes.starts_with("fLaC") ||
           bytes.starts_with("ID3") || startsWithMp3Frame(bytes);
}

bool isMp3(std::string_view file) {
    const std::string_view start = withoutId3(file).substr(0, 4);
    return start != "RIFF" && start != "OggS" && start != "fLaC";
}

Vec2i soundLength(std::string_view file) {
    if (isMp3(file)) {
        Mp3Stream stream(file);
        const auto frames = stream.countFrames();
        return lengthOf(frames, stream.rate());
    }
    file = withoutId3(file);
    if (file.starts_with("RIFF")) return wavLength(file);
    const std::string_view start = file.substr(0, 64);
    constexpr auto none = std::string_view::npos;
    // An Ogg file's last page counts all frames.
    const std::int64_t counted =
        file.starts_with("OggS") ? littleEndianAt(file, file.rfind("OggS") + 6, 5) : 0;
    if (const std::size_t at = start.find("\1vorbis"); at != none)
        return lengthOf(counted, littleEndianAt(file, at + 12, 4));
    if (const std::size_t at = start.find("OpusHead"); at != none)
        return lengthOf(counted - littleEndianAt(file, at + 10, 2), 48000);
    if (const std::size_t at = start.find("fLaC"); at != none)
        return lengthOf(std::max(counted, bigEndianAt(file, at + 22, 4)), bigEndianAt(file, at + 18, 3) >> 4);
    return {};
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
