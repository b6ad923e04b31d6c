#include "platform/native/sound_file.hpp"

#include <algorithm>
#include <array>
#include <cstdint>

namespace skiff::platform {
namespace {

/// Every MP3 decoder lags its input by this many samples, which takes as many off the padding at the end.
constexpr std::int64_t decoderDelay = 529;

/// A big-endian number with `bits` used in each byte; bytes past the end count as zero.
std::int64_t numberAt(std::string_view bytes, std::size_t offset, std::size_t length, int bits = 8) {
    std::int64_t number = 0;
    for (std::size_t i = offset; i < offset + length; ++i) {
        number = number << bits | (i < bytes.size() ? static_cast<unsigned char>(bytes[i]) : 0);
    }
    return number;
}

std::string_view withoutId3(std::string_view file) {
    if (!file.starts_with("ID3")) return file;
    return file.substr(std::min(file.size(), static_cast<std::size_t>(10 + numberAt(file, 6, 4, 7))));
}

bool startsWithMp3Frame(std::string_view bytes) {
    return (numberAt(bytes, 0, 2) & 0xffe6) == 0xffe2;
}

} // namespace

bool looksLikeSound(std::string_view bytes) {
    return bytes.starts_with("RIFF") || bytes.starts_with("OggS") || bytes.starts_with("fLaC") ||
           bytes.starts_with("ID3") || startsWithMp3Frame(bytes);
}

bool isMono(std::string_view file) {
    file = withoutId3(file);
    if (file.starts_with("RIFF"))
        return numberAt(file, std::min(file.find("fmt "), file.size()) + 10, 1) == 1;
    // Each of these begins its codec's first header, in an Ogg file or alone.
    const std::string_view start = file.substr(0, 64);
    constexpr auto none = std::string_view::npos;
    if (const std::size_t at = start.find("\1vorbis"); at != none) return numberAt(file, at + 11, 1) == 1;
    if (const std::size_t at = start.find("OpusHead"); at != none) return numberAt(file, at + 9, 1) == 1;
    if (const std::size_t at = start.find("fLaC"); at != none) return (numberAt(file, at + 20, 1) & 0xe) == 0;
    while (!file.empty() && !startsWithMp3Frame(file)) file.remove_prefix(1);
    return numberAt(file, 3, 1) >> 6 == 3;
}

FrameRange withoutPadding(std::string_view file, std::size_t decoded, int rate) {
    const FrameRange all{0, decoded};
    const std::string_view mp3 = withoutId3(file);
    const std::size_t tag = std::min(mp3.substr(0, 48).find("Xing"), mp3.substr(0, 48).find("Info"));
    // LAME's fields lie at a fixed place only when all four of the Xing tag's come before them.
    if (!startsWithMp3Frame(mp3) || tag == std::string_view::npos || numberAt(mp3, tag + 4, 4) != 15)
        return all;

    const std::int64_t header = numberAt(mp3, 0, 4);
    const auto version = static_cast<std::size_t>(header >> 19 & 3);
    const std::int64_t fileRate =
        std::array{44100, 48000, 32000, 0}[static_cast<std::size_t>(header >> 10 & 3)] /
        std::array{4, 4, 2, 1}[version];
    if (fileRate == 0) return all;
    const std::int64_t delay = numberAt(mp3, tag + 141, 2) >> 4;
    const std::int64_t padding = numberAt(mp3, tag + 142, 2) & 0xfff;
    const std::int64_t samples = numberAt(mp3, tag + 8, 4) * (version == 3 ? 1152 : 576) - delay - padding;

    const std::int64_t count = samples * rate / fileRate;
    const std::int64_t spare = static_cast<std::int64_t>(decoded) - count;
    if (count <= 0 || spare <= 0) return all;
    // Counting from the end works whether or not the decoder played the header's own frame.
    const std::int64_t tail = std::max<std::int64_t>(padding - decoderDelay, 0) * rate / fileRate;
    const bool trimmedAlready = spare < decoderDelay * rate / fileRate;
    return {trimmedAlready ? 0 : static_cast<std::size_t>(std::max<std::int64_t>(spare - tail, 0)),
            static_cast<std::size_t>(count)};
}

} // namespace skiff::platform
