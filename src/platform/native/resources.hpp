#pragma once

#include "platform/host.hpp"

#include <skiff/core/function.hpp>
#include <skiff/core/grid.hpp>

#include <map>
#include <memory>
#include <string>

namespace skiff::platform {

class Fonts;
class GlGraphics;

/// Loading and text, as both native hosts do them.
class Resources {
public:
    /// Takes the bytes of a file that looks like sound, and its `soundLength`.
    using SoundLoader = Function<Result<>(const LoadRequest&, std::string_view bytes, Vec2i length)>;

    /// `graphics` is null when nothing is drawn. Otherwise its context must be current for every call.
    Resources(const HostOptions& options, GlGraphics* graphics, SoundLoader loadSound);
    Resources(const Resources&) = delete;
    Resources& operator=(const Resources&) = delete;
    ~Resources();

    LoadResult load(const LoadRequest& request);
    /// As Host::alphaAt.
    int alphaAt(std::string_view path, Vec2 place);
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
    /// By path, for the images that `alphaAt` was asked about.
    std::map<std::string, Grid<std::uint8_t>, std::less<>> opacities_;
};

} // namespace skiff::platform
