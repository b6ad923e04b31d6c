#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

namespace skiff::platform {

/// A number with `bits` used in each byte; bytes past the end count as zero.
std::int64_t bigEndianAt(std::string_view bytes, std::size_t offset, std::size_t length, int bits = 8);

std::string_view withoutId3(std::string_view file);
bool startsWithMp3Frame(std::string_view bytes);

/// An MP3 file's samples a second, or 0 for another file.
int mp3Rate(std::string_view file);

struct FrameRange {
    std::size_t first = 0;
    std::size_t count = 0;
};

/// Which of the `decoded` frames at `rate` are the sound itself, without an MP3 encoder's padding. All of
/// them, unless the file has a LAME header and the decoder ignored it.
FrameRange withoutPadding(std::string_view file, std::size_t decoded, int rate);

} // namespace skiff::platform
