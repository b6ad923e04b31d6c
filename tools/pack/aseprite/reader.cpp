#include "pack/aseprite/cursor.hpp"
#include "pack/aseprite/sprite.hpp"

#include <algorithm>

namespace skiff::tools::aseprite {
namespace {

constexpr double maxImagePixels = 32e6;
constexpr double maxKeptPixels = 128e6;
constexpr double maxDrawnPixels = 1e9;
constexpr std::size_t maxPictures = 10'000;
constexpr std::size_t maxLayers = 10'000;
constexpr std::size_t maxGroupDepth = 64;

double areaOf(Vec2i size) {
    return static_cast<double>(size.x) * size.y;
}

class SpriteReader {
public:
    Sprite read(std::string_view bytes, const std::string& path) {
        sprite_.path = path;
        Cursor file(bytes, path);
        Cursor header(file.bytes(128), path);
        header.bytes(6);
        const auto frames = static_cast<std::size_t>(header.word());
        if (frames == 0 || frames > maxPictures) header.refuse("a sprite must have from 1 to 10,000 frames");
        readHeader(header);
        for (std::size_t i = 0; i < frames; ++i) readFrame(file.part());
        measure();
        return std::move(sprite_);
    }

private:
    void readHeader(Cursor& header) {
        sprite_.size = header.size();
        if (areaOf(sprite_.size) == 0 || areaOf(sprite_.size) > maxImagePixels ||
            std::max(sprite_.size.x, sprite_.size.y) > 16384)
            header.refuse("a sprite must have from 1 to 32 million pixels, and at most 16,384 a side");
        const int depth = header.word();
        if (depth != 8 && depth != 16 && depth != 32) header.refuse(concat("unknown colour depth ", depth));
        sprite_.bytesPerPixel = depth / 8;
        const std::uint32_t flags = header.dword();
        hasOpacity_ = (flags & 1) != 0;
        sprite_.isolatedGroups = (flags & 2) != 0;
        usualMilliseconds_ = header.word();
        header.bytes(8);
        sprite_.transparentIndex = header.byte();
    }

    void readFrame(Cursor frame) {
        if (frame.word() != 0xf1fa) frame.refuse("a frame should begin here");
        const auto fewChunks = static_cast<std::uint32_t>(frame.word());
        const int milliseconds = frame.word();
        frame.bytes(2);
        const std::uint32_t manyChunks = frame.dword();
        sprite_.frames.push_back({.milliseconds = milliseconds > 0 ? milliseconds : usualMilliseconds_});
        for (std::uint32_t left = manyChunks > 0 ? manyChunks : fewChunks; left > 0; --left)
            readChunk(frame.part());
        const bool same = sprite_.frames.size() > 1 && *sprite_.frames.rbegin()[1].palette == palette_;
        sprite_.frames.back().palette =
            same ? sprite_.frames.rbegin()[1].palette : std::make_shared<Palette>(palette_);
    }

    void readChunk(Cursor chunk) {
        switch (chunk.word()) {
        case 0x0004: return readOldPalette(chunk, 255);
        case 0x0011: return readOldPalette(chunk, 63);
        case 0x2004: return readLayer(chunk);
        case 0x2005: return readCel(chunk);
        case 0x2018: return readTags(chunk);
        case 0x2019: return readPalette(chunk);
        case 0x2022: return readSlice(chunk);
        case 0x2023: return readTileset(chunk);
        default: return;
        }
    }

    void readOldPalette(Cursor& chunk, int full) {
        if (hasNewPalette_) return;
        const auto level = [&] { return static_cast<std::uint8_t>(chunk.byte() * 255 / full); };
        std::size_t index = 0;
        for (int packets = chunk.word(); packets > 0; --packets) {
            index += chunk.byte();
            const int count = chunk.byte();
            for (int left = count == 0 ? 256 : count; left > 0; --left, ++index) {
                const Color color{level(), level(), level(), 255};
                if (index < palette_.size()) palette_[index] = color;
            }
        }
    }

    void readPalette(Cursor& chunk) {
        hasNewPalette_ = true;
        chunk.dword();
        const std::uint64_t first = chunk.dword();
        const std::uint64_t last = chunk.dword();
        chunk.bytes(8);
        for (std::uint64_t index = first; index <= last; ++index) {
            const bool named = (chunk.word() & 1) != 0;
            const Color color{chunk.byte(), chunk.byte(), chunk.byte(), chunk.byte()};
            if (named) chunk.text();
            if (index < palette_.size()) palette_[index] = color;
        }
    }

    void readLayer(Cursor& chunk) {
        const int flags = chunk.word();
        const int kind = chunk.word();
        const auto depth = static_cast<std::size_t>(chunk.word());
        chunk.size();
        const int blend = chunk.word();
        const int opacity = chunk.byte();
        chunk.bytes(3);
        Layer layer{
            .name = chunk.text(), .kind = static_cast<Layer::Kind>(kind), .background = (flags & 8) != 0};
        if (kind > 2 || blend > static_cast<int>(BlendMode::Divide))
            chunk.refuse(concat("layer \"", layer.name, "\" is of an unknown kind or blend mode"));
        if (sprite_.layers.size() == maxLayers || depth >= maxGroupDepth)
            chunk.refuse("more than 10,000 layers, or groups 64 deep");
        if (depth > groups_.size())
            chunk.refuse(concat("layer \"", layer.name, "\" is in a group that is missing"));
        groups_.resize(depth);
        layer.parent = groups_.empty() ? -1 : groups_.back();
        const bool shown = (flags & 1) != 0 && (flags & 64) == 0;
        layer.visible =
            shown && (layer.parent < 0 || sprite_.layers[static_cast<std::size_t>(layer.parent)].visible);
        if (!layer.background) layer.blend = static_cast<BlendMode>(blend);
        if (!layer.background && hasOpacity_) layer.opacity = opacity;
        if (layer.kind == Layer::Kind::Tiles) layer.tileset = chunk.dword();
        if (layer.kind == Layer::Kind::Group) groups_.push_back(static_cast<int>(sprite_.layers.size()));
        deepest_ = std::max(deepest_, groups_.size());
        sprite_.layers.push_back(std::move(layer));
    }

    static std::shared_ptr<const StoredImage> store(Cursor& chunk, Vec2i size, bool compressed) {
        if (areaOf(size) > maxImagePixels) chunk.refuse("a cel or tileset has more than 32 million pixels");
        return std::make_shared<StoredImage>(StoredImage{size, std::string(chunk.rest()), compressed});
    }

    void readCel(Cursor& chunk) {
        Cel cel{.layer = chunk.word(),
                .position = {chunk.signedWord(), chunk.signedWord()},
                .opacity = chunk.byte()};
        const int type = chunk.word();
        cel.zIndex = chunk.signedWord();
        chunk.bytes(5);
        if (cel.layer >= std::ssize(sprite_.layers)) chunk.refuse("a cel is on a layer that is missing");
        const Layer::Kind kind = sprite_.layers[static_cast<std::size_t>(cel.layer)].kind;
        if (kind == Layer::Kind::Group || type > 3 ||
            (type != 1 && (type == 3) != (kind == Layer::Kind::Tiles)))
            chunk.refuse("a cel is of a kind that its layer cannot hold");
        if (type == 1) {
            const auto frame = static_cast<std::size_t>(chunk.word());
            if (frame >= sprite_.frames.size() || !sprite_.frames[frame].cels.contains(cel.layer))
                chunk.refuse("a cel is linked to one that is missing");
            const Cel& original = sprite_.frames[frame].cels.at(cel.layer);
            cel.image = original.image;
            cel.masks = original.masks;
        } else {
            const Vec2i size = chunk.size();
            if (type == 3) {
                if (chunk.word() != 32) chunk.refuse("tiles must have 32 bits");
                for (std::uint32_t& mask : cel.masks) mask = chunk.dword();
                chunk.bytes(10);
            }
            cel.image = store(chunk, size, type != 0);
        }
        sprite_.frames.back().cels[cel.layer] = cel;
    }

    void readTags(Cursor& chunk) {
        const int count = chunk.word();
        chunk.bytes(8);
        for (int i = 0; i < count; ++i) {
            detail::FrameTag range{.from = chunk.word(), .to = chunk.word()};
            const int direction = chunk.byte();
            range.reverse = direction == 1 || direction == 3;
            range.pingPong = direction == 2 || direction == 3;
            range.repeat = chunk.word();
            chunk.bytes(10);
            sprite_.tags.push_back({chunk.text(), range});
        }
    }

    void readSlice(Cursor& chunk) {
        const std::uint32_t count = chunk.dword();
        const std::uint32_t flags = chunk.dword();
        chunk.dword();
        Slice slice{chunk.text(), {}};
        const auto box = [&chunk] {
            const Vec2 corner = chunk.point();
            return Rect::at(corner, chunk.point());
        };
        for (std::uint32_t i = 0; i < count; ++i) {
            Slice::Key key{.frame = static_cast<int>(std::min(chunk.dword(), 65535U)), .bounds = box()};
            if ((flags & 1) != 0) key.center = box();
            if ((flags & 2) != 0) key.pivot = chunk.point();
            if (std::max({std::abs(key.bounds.x), std::abs(key.bounds.y), key.bounds.width,
                          key.bounds.height}) > 65535)
                chunk.refuse(concat("slice \"", slice.name, "\" reaches past 65,535 pixels"));
            if (key.center && key.center->empty()) key.center.reset();
            slice.keys.push_back(key);
        }
        std::ranges::sort(slice.keys, {}, &Slice::Key::frame);
        sprite_.slices.push_back(std::move(slice));
    }

    void readTileset(Cursor& chunk) {
        Tileset& tileset = sprite_.tilesets[chunk.dword()];
        const std::uint32_t flags = chunk.dword();
        const double count = chunk.dword();
        tileset = {chunk.size(), nullptr};
        if (areaOf(tileset.tileSize) == 0) chunk.refuse("a tileset's tiles have no size");
        chunk.bytes(16);
        chunk.text();
        if ((flags & 1) != 0) chunk.bytes(8);
        if ((flags & 2) == 0) return;
        chunk.dword();
        const int height = static_cast<int>(std::min(count * tileset.tileSize.y, 2 * maxImagePixels));
        tileset.image = store(chunk, {tileset.tileSize.x, height}, true);
    }

    double workOf(const Cel& cel) const {
        const Layer& layer = sprite_.layers[static_cast<std::size_t>(cel.layer)];
        if (!layer.visible) return 0;
        if (layer.kind != Layer::Kind::Tiles) return areaOf(cel.image->size);
        const auto tileset = sprite_.tilesets.find(layer.tileset);
        if (tileset == sprite_.tilesets.end() || !tileset->second.image)
            fail(sprite_.path, ": the tileset of layer \"", layer.name, "\" is not in the file");
        return areaOf(cel.image->size) + areaOf(tileset->second.image->size) + areaOf(sprite_.size);
    }

    /// A few bytes can ask for any amount of drawing, so all of it is counted before any is done.
    void measure() {
        const int last = static_cast<int>(sprite_.frames.size()) - 1;
        // Aseprite may keep a tag past the last frame.
        std::erase_if(sprite_.tags,
                      [last](const Tag& tag) { return tag.range.from > std::min(tag.range.to, last); });
        std::int64_t steps = 0;
        for (Tag& tag : sprite_.tags) {
            tag.range.to = std::min(tag.range.to, last);
            steps += tag.range.stepCount();
        }
        if (steps > detail::maxAnimationSteps / 10)
            fail(sprite_.path, ": its tags have more than 100,000 steps");

        const double canvas = areaOf(sprite_.size);
        const auto frames = static_cast<double>(sprite_.frames.size());
        double kept = canvas * (frames + (sprite_.isolatedGroups ? static_cast<double>(deepest_) : 0));
        std::size_t pictures = sprite_.frames.size();
        for (Slice& slice : sprite_.slices) {
            std::erase_if(slice.keys, [last](const Slice::Key& key) { return key.frame > last; });
            pictures += slice.keys.size();
            for (const Slice::Key& key : slice.keys)
                kept += key.bounds.empty() ? 0 : areaOf(toCell(key.bounds.size()));
        }
        if (pictures > maxPictures || kept > maxKeptPixels)
            fail(sprite_.path, ": it has more than 10,000 frames and slices, or 128 million pixels in them");
        sprite_.work = kept;
        for (const Layer& layer : sprite_.layers) {
            if (sprite_.isolatedGroups && layer.visible && layer.kind == Layer::Kind::Group)
                sprite_.work += canvas * frames;
        }
        for (const SpriteFrame& frame : sprite_.frames) {
            for (const auto& [layer, cel] : frame.cels) sprite_.work += workOf(cel);
        }
        if (sprite_.work > maxDrawnPixels)
            fail(sprite_.path, ": its layers have more than a billion pixels in all frames");
    }

    Sprite sprite_;
    Palette palette_{};
    /// The groups that the next layer may be in, the outermost first.
    std::vector<int> groups_;
    std::size_t deepest_ = 0;
    int usualMilliseconds_ = 100;
    bool hasOpacity_ = false;
    bool hasNewPalette_ = false;
};

} // namespace

bool isSprite(std::string_view bytes) {
    return bytes.size() >= 6 && bytes.substr(4, 2) == "\xe0\xa5";
}

Sprite readSprite(std::string_view bytes, const std::string& path) {
    if (!isSprite(bytes)) fail(path, ": not an Aseprite file");
    return SpriteReader().read(bytes, path);
}

} // namespace skiff::tools::aseprite
