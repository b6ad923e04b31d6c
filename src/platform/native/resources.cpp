#include "platform/native/resources.hpp"

#include "formats/native/font_pages.hpp"
#include "formats/native/nearest_file.hpp"
#include "formats/native/tga.hpp"
#include "formats/native/tiled_project.hpp"
#include "platform/native/files.hpp"
#include "platform/native/folders.hpp"
#include "platform/native/fonts.hpp"
#include "platform/native/png.hpp"
#include "platform/native/sound_file.hpp"
#include "platform/native/text_painting.hpp"
#include "platform/native/text_shaping.hpp"

#include <skiff/core/strings.hpp>

#include <algorithm>

namespace skiff::platform {
namespace {

void premultiply(Grid<Color>& pixels) {
    for (Color& pixel : pixels) {
        const auto scaled = [&pixel](int level) {
            return static_cast<std::uint8_t>((level * pixel.a + 127) / 255);
        };
        if (pixel.a != 255) pixel = {scaled(pixel.r), scaled(pixel.g), scaled(pixel.b), pixel.a};
    }
}

Result<Grid<Color>> decodeAnyImage(std::string_view path, std::string_view bytes) {
    return detail::namesTga(path) ? detail::decodeTga(bytes, maxImageSide) : decodeImage(bytes);
}

void addTiledClasses(const std::string& map, LoadResult& result) {
    const Result<Json> classes =
        detail::findTiledClasses(map, [](const std::string& path) { return readFile(path); });
    result.error = classes.error().message;
    if (classes && !classes->isNull()) result.tiledClasses = classes->toText();
}

} // namespace

Resources::Resources(const HostOptions& options, GlGraphics* graphics, SoundLoader loadSound)
    : assetFolder_(findAssetFolder(options)), graphics_(graphics), loadSound_(std::move(loadSound)) {
    if (graphics_ != nullptr) graphics_->setImageSource(*this);
}

Resources::~Resources() = default;

Fonts& Resources::fonts() {
    if (!fonts_) fonts_ = std::make_unique<Fonts>();
    return *fonts_;
}

LoadResult Resources::load(const LoadRequest& request) {
    LoadResult result{.id = request.id};
    if (request.path.starts_with("http://") || request.path.starts_with("https://")) {
        result.error = "only the web build can load a URL";
        return result;
    }
    const bool absolute = toPath(request.path).has_root_directory();
    const std::string file = absolute ? request.path : concat(assetFolder_, '/', request.path);
    Result<std::string> bytes = readFile(file);
    if (bytes) {
        result.error = decode(request, std::move(*bytes), result).error().message;
        if (request.tiledMap) addTiledClasses(file, result);
    } else {
        result.error = absolute ? bytes.error().message
                                : concat(bytes.error().message, " (in ", assetFolder_, ')',
                                         detail::nearestFileHint({assetFolder_}, file));
    }
    return result;
}

Result<> Resources::decode(const LoadRequest& request, std::string bytes, LoadResult& result) {
    switch (request.kind) {
    case LoadRequest::Image: return loadImage(request, bytes, result);
    case LoadRequest::Font: return fonts().add(request.family, request.bold, std::move(bytes));
    case LoadRequest::Sound:
        if (!looksLikeSound(bytes)) return Error{"not an MP3, WAV, Ogg or FLAC sound"};
        result.size = soundLength(bytes);
        return loadSound_(request, bytes, result.size);
    case LoadRequest::Bytes: result.bytes = std::move(bytes); break;
    }
    return {};
}

Result<> Resources::loadImage(const LoadRequest& request, std::string_view bytes, LoadResult& result) {
    opacities_.erase(request.path);
    Result<Grid<Color>> pixels = decodeAnyImage(request.path, bytes);
    if (!pixels) return pixels.error();
    result.size = pixels->size();
    if (graphics_ == nullptr) return {};
    if (request.clearColor >= 0) {
        std::ranges::replace(*pixels, rgb(static_cast<std::uint32_t>(request.clearColor)),
                             colors::transparent);
    }
    detail::prepareFontPage(*pixels, request.use);
    premultiply(*pixels);
    images_.insert_or_assign(request.texture, request);
    return graphics_->setImage(request.texture, result.size, &(*pixels)[{0, 0}], request.smooth);
}

void Resources::reload(TextureId texture) {
    if (load(LoadRequest(images_.at(texture))).error.empty()) return;
    // The file has gone meanwhile.
    static constexpr Color magenta = rgb(0xff00ff);
    static_cast<void>(graphics_->setImage(texture, {1, 1}, &magenta, false));
}

int Resources::alphaAt(std::string_view path, Vec2 place) {
    auto known = opacities_.find(path);
    if (known == opacities_.end()) {
        const Result<Grid<Color>> pixels = decodeAnyImage(path, load({.path = std::string(path)}).bytes);
        Grid<std::uint8_t> alphas(pixels ? pixels->size() : Vec2i{});
        alphas.forEachCell([&](Vec2i at) { alphas[at] = (*pixels)[at].a; });
        known = opacities_.emplace(path, std::move(alphas)).first;
    }
    return known->second.valueOr(toCell(place * toVec2(known->second.size())), 255);
}

float Resources::measureText(const TextLine& line) {
    return shapeLine(fonts(), line).width;
}

void Resources::paintText(const TextLine& line, TextureId texture, const Rect& area, Vec2 origin) {
    const Vec2i corner = toCell(area.position());
    const Vec2i size = toCell(area.size());
    if (graphics_ == nullptr || size.x <= 0 || size.y <= 0) return;
    const Grid<Color> pixels = paintLine(fonts(), line, size, origin);
    graphics_->patchTexture(texture, corner, size, &pixels[{0, 0}]);
}

} // namespace skiff::platform
