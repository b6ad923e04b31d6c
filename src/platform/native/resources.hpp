#pragma once

#include "platform/gl/gl_graphics.hpp"
#include "platform/host.hpp"

#include <skiff/core/function.hpp>
#include <skiff/core/grid.hpp>

#include <map>
#include <memory>
#include <string>

namespace skiff::platform {

class Fonts;

/// Loading and text, as both native hosts do them.
class Resources final : GlGraphics::ImageSource {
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
    bool canReload(TextureId /*texture*/) override { return true; }
    void reload(TextureId texture) override;

    Result<> decode(const LoadRequest& request, std::string bytes, LoadResult& result);
    Result<> loadImage(const LoadRequest& request, std::string_view bytes, LoadResult& result);

    std::string assetFolder_;
    GlGraphics* graphics_;
    SoundLoader loadSound_;
    std::unique_ptr<Fonts> fonts_;
    std::map<TextureId, LoadRequest> images_;
    /// By path, for the images that `alphaAt` was asked about.
    std::map<std::string, Grid<std::uint8_t>, std::less<>> opacities_;
};

} // namespace skiff::platform
