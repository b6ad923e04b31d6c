#pragma once

#include "platform/host.hpp"

#include <skiff/core/function.hpp>

#include <memory>
#include <string>

namespace skiff::platform {

class Fonts;
class GlGraphics;

/// Loading and text, as both native hosts do them.
class Resources {
public:
    /// Takes the bytes of a file that looks like sound.
    using SoundLoader = Function<Result<>(const LoadRequest&, std::string_view bytes)>;

    /// `graphics` is null when nothing is drawn. Otherwise its context must be current for every call.
    Resources(const HostOptions& options, GlGraphics* graphics, SoundLoader loadSound);
    Resources(const Resources&) = delete;
    Resources& operator=(const Resources&) = delete;
    ~Resources();

    LoadResult load(const LoadRequest& request);
    Fonts& fonts();
    float measureText(const TextLine& line);
    void paintText(const TextLine& line, TextureId texture, const Rect& area, Vec2 origin);

private:
    Result<> decode(const LoadRequest& request, std::string bytes, LoadResult& result);
    Result<> loadImage(const LoadRequest& request, std::string_view bytes, LoadResult& result);

    std::string assetFolder_;
    GlGraphics* graphics_;
    SoundLoader loadSound_;
    std::unique_ptr<Fonts> fonts_;
};

} // namespace skiff::platform
