#pragma once

#include "common/files.hpp"

#include <skiff/core/vec2.hpp>

namespace skiff::tools::aseprite {

/// Reads the little-endian values of one part of a file. Reading past its end fails.
class Cursor {
public:
    Cursor(std::string_view bytes, std::string_view path, std::size_t start = 0)
        : rest_(bytes), path_(path), start_(start), at_(start) {}

    [[noreturn]] void refuse(std::string_view cause) const { fail(path_, ": byte ", start_, ": ", cause); }

    std::string_view bytes(std::size_t count) {
        if (count > rest_.size()) refuse("this part of the file is cut short");
        const std::string_view taken = rest_.substr(0, count);
        rest_.remove_prefix(count);
        at_ += count;
        return taken;
    }
    std::string_view rest() { return bytes(rest_.size()); }
    /// The next part, which begins with its own length.
    Cursor part() {
        const std::size_t start = at_;
        Cursor inner(rest_, path_, start);
        const std::size_t length = inner.dword();
        if (length < 4) inner.refuse("this part of the file has no length");
        inner.rest_ = inner.bytes(length - 4);
        inner.at_ = start + 4;
        bytes(length);
        return inner;
    }

    std::uint8_t byte() { return static_cast<std::uint8_t>(bytes(1)[0]); }
    int word() {
        const int low = byte();
        return low | byte() << 8;
    }
    int signedWord() { return static_cast<std::int16_t>(word()); }
    std::uint32_t dword() {
        const auto low = static_cast<std::uint32_t>(word());
        return low | static_cast<std::uint32_t>(word()) << 16;
    }
    Vec2i size() { return {word(), word()}; }
    Vec2 point() { return toVec2({static_cast<std::int32_t>(dword()), static_cast<std::int32_t>(dword())}); }
    std::string text() { return std::string(bytes(static_cast<std::size_t>(word()))); }

private:
    std::string_view rest_;
    std::string_view path_;
    std::size_t start_;
    std::size_t at_;
};

} // namespace skiff::tools::aseprite
