#include "assets/sheet.hpp"

#include "formats/source_text.hpp"

#include <skiff/assets/loader.hpp>
#include <skiff/core/hasher.hpp>
#include <skiff/core/strings.hpp>

#include <algorithm>
#include <bit>

namespace skiff {

using detail::AssetKind;
using detail::Load;
using detail::Sheet;

Sheet& Sheet::of(Load& load) {
    auto& sheet = load.make<Sheet>();
    sheet.key = load.key;
    sheet.warnings = &load.store.warnings;
    sheet.missing_.sheet = &sheet;
    return sheet;
}

std::size_t Sheet::slotOf(std::string_view name) const {
    const std::size_t mask = byName_.size() - 1;
    std::size_t slot = static_cast<std::size_t>(Hasher().add(name).value()) & mask;
    while (byName_[slot] != 0 && frames[byName_[slot] - 1].name != name) slot = (slot + 1) & mask;
    return slot;
}

void Sheet::indexFrames() {
    byName_.assign(std::bit_ceil(2 * frames.size() + 1), 0);
    int count = 0;
    for (FrameData& each : frames) {
        each.sheet = this;
        each.index = count++;
        byName_[slotOf(each.name)] = static_cast<std::uint32_t>(count);
    }
}

Frame Sheet::frame(std::string_view name) const {
    if (const std::uint32_t found = byName_[slotOf(name)]; found != 0) return Frame(&frames[found - 1]);
    if (name.empty()) return frame(0);
    std::vector<std::string_view> known(frames.size());
    std::ranges::transform(frames, known.begin(), [](const FrameData& each) { return Frame(&each).name(); });
    warnings->add(concat('"', key, "\" has ", unknownName("frame", name, known)));
    return Frame(&missing_);
}

Frame Sheet::frame(int index) const {
    if (index >= 0 && index < std::ssize(frames)) return Frame(&frames[static_cast<std::size_t>(index)]);
    warnings->add(concat('"', key, "\" has ", frames.size(), " frames, so there is no frame ", index));
    return Frame(&missing_);
}

const detail::NamedAnimation* Sheet::animation(std::string_view name) const {
    for (const auto& each : animations_) {
        if (each->name == name) return each.get();
    }
    std::vector<std::string_view> known(animations_.size());
    std::ranges::transform(animations_, known.begin(),
                           [](const auto& each) -> std::string_view { return each->name; });
    warnings->add(concat('"', key, "\" has ", unknownName("animation", name, known)));
    return nullptr;
}

void Sheet::setAnimation(std::string_view name, Animation animation) {
    const auto known =
        std::ranges::find_if(animations_, [name](const auto& each) { return each->name == name; });
    NamedAnimation& named =
        known != animations_.end() ? **known : *animations_.emplace_back(std::make_unique<NamedAnimation>());
    named = {std::string(name), std::move(animation)};
}

namespace {

Sheet* sheetOf(const detail::AssetStore& store, std::string_view key) {
    return static_cast<Sheet*>(store.find(AssetKind::Sheet, key, "image or atlas"));
}

void cutSheet(Load& load, std::string_view path, const detail::LoadedImage& image,
              const SheetLayout& layout) {
    constexpr float mostFrames = 65536;
    const Vec2 frame = toVec2(layout.frameSize);
    const Vec2 margin = toVec2({layout.margin, layout.margin});
    const Vec2 spacing = toVec2({layout.spacing, layout.spacing});
    const Vec2 size = image.size / image.scale;
    const bool sound = frame.x > 0 && frame.y > 0 && layout.margin >= 0 && layout.spacing >= 0;
    const Vec2i count = sound ? toCell((size - margin + spacing) / (frame + spacing)) : Vec2i{};
    if (count.x < 1 || count.y < 1 || toVec2(count).x * toVec2(count).y > mostFrames) {
        return load.fail({concat(path, ": an image of ", size.x, 'x', size.y, " does not hold from 1 to ",
                                 mostFrames, " frames of ", frame.x, 'x', frame.y)});
    }
    Sheet& sheet = Sheet::of(load);
    for (int index = 0; index < count.x * count.y; ++index) {
        const Vec2 cell = toVec2({index % count.x, index / count.x});
        sheet.frames.push_back(image.frame(Rect::at(margin + cell * (frame + spacing), frame)));
        sheet.frames.back().name = concat(index);
    }
    sheet.indexFrames();
}

} // namespace

void Loader::image(std::string_view key, std::string_view path) {
    request(AssetKind::Sheet, key, path, [path = detail::builtPath(path, ".png")](Load& load) {
        load.fetchImage(path, [&load](const detail::LoadedImage& image) {
            Sheet& sheet = Sheet::of(load);
            sheet.frames.push_back(image.whole());
            sheet.indexFrames();
        });
    });
}

void Loader::spriteSheet(std::string_view key, std::string_view path, const SheetLayout& layout) {
    const std::string source = concat(path, '\n', layout.frameSize.x, ' ', layout.frameSize.y, ' ',
                                      layout.margin, ' ', layout.spacing);
    request(AssetKind::Sheet, key, source, [path = detail::builtPath(path, ".png"), layout](Load& load) {
        load.fetchImage(path, [&](const detail::LoadedImage& image) { cutSheet(load, path, image, layout); });
    });
}

Frame Assets::frame(std::string_view key, std::string_view name) const {
    const Sheet* sheet = sheetOf(*store_, key);
    return sheet != nullptr ? sheet->frame(name) : Frame(&detail::missingFrame());
}

Frame Assets::frame(std::string_view key, int index) const {
    const Sheet* sheet = sheetOf(*store_, key);
    return sheet != nullptr ? sheet->frame(index) : Frame(&detail::missingFrame());
}

std::vector<Frame> Assets::frames(std::string_view key, std::string_view prefix) const {
    std::vector<Frame> frames;
    const Sheet* sheet = sheetOf(*store_, key);
    if (sheet == nullptr) return frames;
    for (const detail::FrameData& frame : sheet->frames) {
        if (frame.name.starts_with(prefix)) frames.emplace_back(&frame);
    }
    if (frames.empty())
        sheet->warnings->add(concat('"', key, "\" has no frame whose name starts with \"", prefix, '"'));
    return frames;
}

const Animation& Assets::animation(std::string_view key, std::string_view name) const {
    static const Animation none;
    const Sheet* sheet = sheetOf(*store_, key);
    const detail::NamedAnimation* found = sheet != nullptr ? sheet->animation(name) : nullptr;
    return found != nullptr ? found->animation : none;
}

void Assets::addAnimation(std::string_view key, std::string_view name, Animation animation) {
    if (Sheet* sheet = sheetOf(*store_, key)) sheet->setAnimation(name, std::move(animation));
}

} // namespace skiff
