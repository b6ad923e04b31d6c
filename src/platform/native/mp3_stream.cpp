#include "platform/native/mp3_stream.hpp"

#include "platform/native/owned.hpp"

#include <mpg123.h>

#include <algorithm>
#include <cstdio>

namespace skiff::platform {

struct Mp3Stream::Decoder {
    std::string_view file;
    std::size_t at = 0;
    Owned<mpg123_handle, mpg123_delete> handle{mpg123_new(nullptr, nullptr)};

    static mpg123_ssize_t read(void* self, void* into, std::size_t size) {
        Decoder& decoder = *static_cast<Decoder*>(self);
        const std::size_t count = decoder.file.copy(static_cast<char*>(into), size, decoder.at);
        decoder.at += count;
        return static_cast<mpg123_ssize_t>(count);
    }

    static off_t seek(void* self, off_t offset, int from) {
        Decoder& decoder = *static_cast<Decoder*>(self);
        const std::size_t base = from == SEEK_SET ? 0 : (from == SEEK_CUR ? decoder.at : decoder.file.size());
        const off_t place = static_cast<off_t>(base) + offset;
        if (place < 0 || static_cast<std::size_t>(place) > decoder.file.size()) return -1;
        decoder.at = static_cast<std::size_t>(place);
        return place;
    }
};

Mp3Stream::Mp3Stream(std::string_view file) : decoder_(std::make_unique<Decoder>()) {
    decoder_->file = file;
    mpg123_handle* const handle = decoder_->handle.get();
    mpg123_param(handle, MPG123_ADD_FLAGS, MPG123_QUIET | MPG123_GAPLESS, 0);
    mpg123_format_none(handle);
    mpg123_format2(handle, 0, MPG123_STEREO, MPG123_ENC_SIGNED_16);
    mpg123_replace_reader_handle(handle, Decoder::read, Decoder::seek, nullptr);
    long rate = 0;
    if (mpg123_open_handle(handle, decoder_.get()) == MPG123_OK &&
        mpg123_getformat(handle, &rate, nullptr, nullptr) == MPG123_OK)
        rate_ = static_cast<int>(rate);
}

Mp3Stream::~Mp3Stream() = default;

std::ptrdiff_t Mp3Stream::countFrames() {
    if (rate_ == 0 || mpg123_scan(decoder_->handle.get()) != MPG123_OK) return 0;
    return std::max<std::ptrdiff_t>(mpg123_length(decoder_->handle.get()), 0);
}

void Mp3Stream::read(std::span<std::int16_t> stereo, bool loop) {
    // A file that gives nothing even from its start must not hang the sound device.
    for (int fruitless = 0; !stereo.empty() && fruitless < 3;) {
        std::size_t bytes = 0;
        const int state = mpg123_read(decoder_->handle.get(), stereo.data(), stereo.size_bytes(), &bytes);
        stereo = stereo.subspan(bytes / sizeof(std::int16_t));
        fruitless = bytes > 0 ? 0 : fruitless + 1;
        if (loop && state != MPG123_OK && state != MPG123_NEW_FORMAT)
            mpg123_seek(decoder_->handle.get(), 0, SEEK_SET);
    }
    std::ranges::fill(stereo, std::int16_t{0});
}

} // namespace skiff::platform
