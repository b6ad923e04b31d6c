#include "platform/mp3.hpp"

#include <algorithm>
#include <array>

namespace skiff::platform {
namespace {

/// Every MP3 decoder lags its input by this many samples, which takes as many off the padding at the end.
constexpr std::int64_t decoderDelay = 529;

} // namespace

std::int64_t bigEndianAt(std::string_view bytes, std::size_t offset, std::size_t length, int bits) {
    std::int64_t number = 0;
    for (std::size_t i = offset; i < offset + length; ++i) {
        number = number << bits | (i < bytes.size() ? static_cast<unsigned char>(bytes[i]) : 0);
    }
    return number;
}

std::string_view withoutId3(std::string_view file) {
    if (!file.starts_with("ID3")) return file;
    return file.substr(std::min(file.size(), static_cast<std::size_t>(10 + bigEndianAt(file, 6, 4, 7))));
}

bool startsWithMp3Frame(std::string_view bytes) {
    return (bigEndianAt(bytes, 0, 2) & 0xffe6) == 0xffe2;
}

int mp3Rate(std::string_view file) {
    const std::string_view mp3 = withoutId3(file);
    if (!startsWithMp3Frame(mp3)) return 0;
    const auto header = static_cast<std::size_t>(bigEndianAt(mp3, 0, 4));
    return std::array{44100, 48000, 32000, 0}[header >> 10 & 3] / std::array{4, 4, 2, 1}[header >> 19 & 3];
}

FrameRange withoutPadding(std::string_view file, std::size_t decoded, int rate) {
    const FrameRange all{0, decoded};
    const std::string_view mp3 = withoutId3(file);
    const std::size_t tag = std::min(mp3.substr(0, 48).find("Xing"), mp3.substr(0, 48).find("Info"));
    const int fileRate = mp3Rate(file);
    // LAME's fields lie at a fixed place only when all four of the Xing tag's come before them.
    if (fileRate == 0 || tag == std::string_view::npos || bigEndianAt(mp3, tag + 4, 4) != 15) return all;

    const std::int64_t version = bigEndianAt(mp3, 1, 1) >> 3 & 3;
    const std::int64_t delay = bigEndianAt(mp3, tag + 141, 2) >> 4;
    const std::int64_t padding = bigEndianAt(mp3, tag + 142, 2) & 0xfff;
    const std::int64_t samples = bigEndianAt(mp3, tag + 8, 4) * (version == 3 ? 1152 : 576) - delay - padding;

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
