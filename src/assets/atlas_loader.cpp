#include "assets/sheet.hpp"
#include "formats/atlas.hpp"
#include "formats/editors_files.hpp"
#include "formats/packed.hpp"
#include "formats/source_text.hpp"

#include <skiff/assets/loader.hpp>
#include <skiff/core/strings.hpp>

#include <algorithm>

namespace skiff {
namespace {

using detail::Load;

/// Gathers the files of an atlas and their images, and builds the sheet once the last has come.
class AtlasLoad : public std::enable_shared_from_this<AtlasLoad> {
public:
    explicit AtlasLoad(Load& load) : load_(load) {}

    void addFile(const std::string& path) {
        constexpr std::size_t mostFiles = 256;
        if (std::ranges::any_of(files_, [&path](const File& file) { return file.path == path; })) return;
        if (files_.size() == mostFiles)
            return load_.fail({concat(path, ": an atlas may have at most 256 files")});
        ++missing_;
        files_.push_back({path});
        load_.fetchBytes(path, [self = shared_from_this(), index = files_.size() - 1](
                                   std::string_view bytes) { self->readFile(index, bytes); });
    }

private:
    struct File {
        std::string path;
        detail::Atlas atlas;
        std::vector<detail::LoadedImage> images;
    };

    void readFile(std::size_t index, std::string_view bytes) {
        const auto read = detail::readsEditorsFiles ? detail::parseAtlas : detail::unpack<detail::Atlas>;
        Result<detail::Atlas> atlas = read(bytes, files_[index].path);
        if (!atlas) return load_.fail(atlas.error());
        for (const std::string& related : atlas->related) addFile(related);
        files_[index].images.resize(atlas->pages.size());
        for (std::size_t page = 0; page < atlas->pages.size(); ++page) {
            ++missing_;
            const auto keep = [self = shared_from_this(), index, page](const detail::LoadedImage& image) {
                self->files_[index].images[page] = image;
                self->arrived();
            };
            load_.fetchImage(atlas->pages[page].image, keep,
                             atlas->pages.size() == 1 ? atlas->fallbackImage : "");
        }
        files_[index].atlas = std::move(*atlas);
        arrived();
    }

    void arrived() {
        if (--missing_ > 0) return;
        detail::Sheet& sheet = detail::Sheet::of(load_);
        for (const File& file : files_) {
            for (const detail::AtlasFrame& frame : file.atlas.frames) addFrame(sheet, file, frame);
        }
        sheet.indexFrames();
        int first = 0;
        for (const File& file : files_) {
            for (const detail::AtlasAnimation& animation : file.atlas.animations)
                addAnimation(sheet, animation, first);
            first += static_cast<int>(file.atlas.frames.size());
        }
    }

    void addFrame(detail::Sheet& sheet, const File& file, const detail::AtlasFrame& frame) {
        const auto page = static_cast<std::size_t>(frame.page);
        const detail::LoadedImage& image = file.images[page];
        if (frame.area.right() > image.size.x || frame.area.bottom() > image.size.y) {
            const Vec2i size = toCell(image.size);
            load_.fail({concat(file.path, ": frame \"", frame.name, "\" lies outside its image of ", size.x,
                               'x', size.y)});
        }
        const float scale = file.atlas.pages[page].scale;
        detail::FrameData& data = sheet.frames.emplace_back(
            detail::frameOf(image.texture, image.size, frame.area, scale, frame.rotated, frame.trimOffset));
        data.name = frame.name;
        data.size = frame.sourceSize / scale;
        data.pivot = frame.pivot.value_or(data.pivot);
        if (const auto& edges = frame.borders)
            data.borders = {edges->left / scale, edges->top / scale, edges->right / scale,
                            edges->bottom / scale};
    }

    /// `first` is the place in the sheet of its file's first frame.
    static void addAnimation(detail::Sheet& sheet, const detail::AtlasAnimation& source, int first) {
        constexpr int mostCycles = 100;
        Animation animation{.loop = source.repeat == 0};
        for (int cycle = std::clamp(source.repeat, 1, mostCycles); cycle > 0; --cycle) {
            for (const detail::AtlasAnimation::Step& step : source.steps) {
                animation.steps.push_back(
                    {step.index < 0 ? sheet.frame(step.frame) : sheet.frame(first + step.index)});
                if (step.seconds > 0) animation.steps.back().time = Duration(step.seconds);
            }
        }
        sheet.setAnimation(source.name, std::move(animation));
    }

    Load& load_;
    std::vector<File> files_;
    int missing_ = 0;
};

} // namespace

void Loader::atlas(std::string_view key, std::string_view path) {
    request(detail::AssetKind::Sheet, key, path, [path = detail::builtPath(path, ".json")](Load& load) {
        std::make_shared<AtlasLoad>(load)->addFile(load.store.resolutionOf(path));
    });
}

} // namespace skiff
