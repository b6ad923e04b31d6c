#include "formats/tiled/compression.hpp"
#include "pack/aseprite/cursor.hpp"
#include "pack/aseprite/sprite.hpp"

#include <algorithm>

namespace skiff::tools::aseprite {
namespace {

class Flattener {
public:
    Flattener(const Sprite& sprite, std::size_t frame) : sprite_(sprite), frame_(frame) {
        for (const auto& [index, cel] : sprite.frames.at(frame).cels) {
            if (!layerAt(index).visible) continue;
            std::vector<Part>* siblings = &parts_[sprite.isolatedGroups ? layerAt(index).parent : -1];
            siblings->push_back({index, cel.zIndex, &cel});
            // A group takes its place with the first cel that it holds.
            for (int group = layerAt(index).parent;
                 sprite.isolatedGroups && group >= 0 && siblings->size() == 1;
                 group = layerAt(group).parent) {
                siblings = &parts_[layerAt(group).parent];
                siblings->push_back({group, 0, nullptr});
            }
        }
    }

    /// What is in a group; -1 for all.
    Picture draw(int group) {
        Picture canvas(sprite_.size, colors::transparent);
        std::vector<Part>& parts = parts_[group];
        std::ranges::sort(parts, {},
                          [](const Part& part) { return std::pair(part.layer + part.zIndex, part.zIndex); });
        for (const Part& part : parts) {
            const Layer& layer = layerAt(part.layer);
            if (part.cel == nullptr) {
                lay(canvas, draw(part.layer), {}, layer, 255);
            } else if (layer.kind == Layer::Kind::Tiles) {
                lay(canvas, drawTiles(*part.cel, layer), {}, layer, part.cel->opacity);
            } else {
                lay(canvas, pixelsOf(*part.cel->image, layer), part.cel->position, layer, part.cel->opacity);
            }
        }
        return canvas;
    }

private:
    /// A cel, or a group if it has none.
    struct Part {
        int layer;
        int zIndex;
        const Cel* cel;
    };

    const Layer& layerAt(int index) const { return sprite_.layers[static_cast<std::size_t>(index)]; }

    std::string unpack(const StoredImage& image, int bytesEach, const Layer& layer) const {
        const auto size =
            static_cast<std::size_t>(image.size.x) * static_cast<std::size_t>(image.size.y * bytesEach);
        if (size == 0 || (!image.compressed && image.bytes.size() >= size)) return image.bytes;
        // zlib packs nothing tighter than this, so memory is never set aside for data that cannot be there.
        if (image.compressed && size / 1040 <= image.bytes.size()) {
            if (auto bytes = detail::decompress(image.bytes, "zlib", size)) return *std::move(bytes);
        }
        fail(sprite_.path, ": frame ", frame_, ": the pixels of layer \"", layer.name, "\" are damaged");
    }

    Picture pixelsOf(const StoredImage& image, const Layer& layer) const {
        const std::string bytes = unpack(image, sprite_.bytesPerPixel, layer);
        const Palette& palette = *sprite_.frames[frame_].palette;
        const auto* at = reinterpret_cast<const std::uint8_t*>(bytes.data());
        Picture picture(image.size);
        for (Color& pixel : picture) {
            if (sprite_.bytesPerPixel == 4) pixel = {at[0], at[1], at[2], at[3]};
            if (sprite_.bytesPerPixel == 2) pixel = {at[0], at[0], at[0], at[1]};
            if (sprite_.bytesPerPixel == 1)
                pixel = at[0] == sprite_.transparentIndex && !layer.background ? colors::transparent
                                                                               : palette[at[0]];
            at += sprite_.bytesPerPixel;
        }
        return picture;
    }

    /// As large as the sprite.
    Picture drawTiles(const Cel& cel, const Layer& layer) const {
        const Tileset& tileset = sprite_.tilesets.at(layer.tileset);
        const Vec2i size = tileset.tileSize;
        const Picture column = pixelsOf(*tileset.image, layer);
        const std::string bytes = unpack(*cel.image, 4, layer);
        Cursor cursor(bytes, sprite_.path);
        Grid<std::uint32_t> tiles(cel.image->size);
        for (std::uint32_t& tile : tiles) tile = cursor.dword();

        Picture picture(sprite_.size, colors::transparent);
        picture.forEachCell([&](Vec2i at) {
            const Vec2i own = at - cel.position;
            const Vec2i cell{own.x / size.x, own.y / size.y};
            if (own.x < 0 || own.y < 0 || !tiles.contains(cell)) return;
            const std::uint32_t number = tiles[cell] & cel.masks[0];
            Vec2i inside{own.x % size.x, own.y % size.y};
            if ((tiles[cell] & cel.masks[1]) != 0) inside.x = size.x - 1 - inside.x;
            if ((tiles[cell] & cel.masks[2]) != 0) inside.y = size.y - 1 - inside.y;
            if ((tiles[cell] & cel.masks[3]) != 0) std::swap(inside.x, inside.y);
            if (number >= static_cast<std::uint32_t>(column.size().y / size.y) || inside.x >= size.x ||
                inside.y >= size.y)
                return;
            picture[at] = column[{inside.x, static_cast<int>(number) * size.y + inside.y}];
        });
        return picture;
    }

    void lay(Picture& canvas, const Picture& picture, Vec2i corner, const Layer& layer,
             int celOpacity) const {
        const bool needsColor = layer.blend >= BlendMode::Hue && layer.blend <= BlendMode::Luminosity;
        const BlendMode mode = needsColor && sprite_.bytesPerPixel == 2 ? BlendMode::Normal : layer.blend;
        const int opacity = scaled(celOpacity, layer.opacity);
        picture.forEachCell([&](Vec2i at) {
            if (picture[at].a == 0 || !canvas.contains(corner + at)) return;
            Color& ground = canvas[corner + at];
            ground = blended(ground, picture[at], mode, opacity);
        });
    }

    const Sprite& sprite_;
    std::size_t frame_;
    /// By the group that they are drawn into.
    std::map<int, std::vector<Part>> parts_;
};

} // namespace

Picture flatten(const Sprite& sprite, std::size_t frame) {
    return Flattener(sprite, frame).draw(-1);
}

} // namespace skiff::tools::aseprite
