#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <string_view>

namespace skiff::platform {

/// Decodes an MP3 a little at a time, without its encoder's padding.
class Mp3Stream {
public:
    /// `file` must outlive the stream.
    explicit Mp3Stream(std::string_view file);
    Mp3Stream(const Mp3Stream&) = delete;
    Mp3Stream& operator=(const Mp3Stream&) = delete;
    ~Mp3Stream();

    /// Frames a second; 0 if the file is no MP3.
    int rate() const { return rate_; }
    /// Walks the whole file, without decoding it.
    std::ptrdiff_t countFrames();
    /// Fills `stereo` with the next left and right samples. Past the end, a loop starts over and another
    /// stream gives silence.
    void read(std::span<std::int16_t> stereo, bool loop);

private:
    struct Decoder;
    std::unique_ptr<Decoder> decoder_;
    int rate_ = 0;
};

} // namespace skiff::platform
