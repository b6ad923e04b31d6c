#pragma once

#include <skiff/core/vec2.hpp>

#include <string_view>

namespace skiff {

namespace detail {
struct FrameData;
} // namespace detail

/// One picture: an image, or a frame of an atlas or sprite sheet. A small handle from `Assets::frame`, valid
/// while the game runs. The default one draws nothing; one that was asked for and not found draws a magenta
/// box.
class Frame {
public:
    Frame() = default;
    /// \cond
    explicit Frame(const detail::FrameData* data) : data_(data) {}
    const detail::FrameData* data() const { return data_; }
    /// \endcond

    /// In game units, before any trimming, whichever resolution was loaded.
    Vec2 size() const;
    /// Its name in the atlas, or its number in the sprite sheet.
    std::string_view name() const;

    /// False for the default one, and for one that was not found.
    explicit operator bool() const;
    friend bool operator==(Frame, Frame) = default;

private:
    const detail::FrameData* data_ = nullptr;
};

} // namespace skiff
