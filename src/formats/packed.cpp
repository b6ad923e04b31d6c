#include "formats/packed.hpp"

#include "formats/atlas.hpp"
#include "formats/bitmap_font.hpp"
#include "formats/shader_source.hpp"

#include <skiff/core/bytes.hpp>
#include <skiff/core/strings.hpp>
#include <skiff/formats/tile_map.hpp>

#include <algorithm>
#include <array>
#include <bit>
#include <utility>

namespace skiff::detail {
namespace {

/// The last byte is the version.
constexpr std::string_view packedHeader = "SKIFFPACK\x01";

template <class Value>
constexpr char packedLetter = std::is_same_v<Value, TileMap>      ? 'M'
                              : std::is_same_v<Value, Atlas>      ? 'A'
                              : std::is_same_v<Value, BitmapFont> ? 'F'
                                                                  : 'S';

/// Passes each member of a value, in order, to a `MemberPacker` or a `MemberUnpacker`. The bindings stop the
/// build when a type gains a member.
template <class Coder>
class MemberWalk : public Coder {
public:
    using Coder::Coder;
    using Coder::visit;

    void visit(TileMap& map) {
        auto& [size, tileSize, orientation, staggerColumns, staggerEven, hexSide, rightToLeft, bottomToTop,
               parallaxOrigin, background, type, properties, kinds, layers, skew, pixelSize] = map;
        choice(orientation, TileMap::Orientation::Oblique);
        all(size, tileSize, staggerColumns, staggerEven, hexSide, rightToLeft, bottomToTop, parallaxOrigin,
            background, type, properties, kinds, layers, skew, pixelSize);
    }

    void visit(Atlas& atlas) {
        auto& [pages, frames, animations, related, fallbackImage] = atlas;
        all(pages, frames, animations, related, fallbackImage);
    }

    void visit(BitmapFont& font) {
        auto& [face, size, lineHeight, base, distanceRange, distanceMiddle, pages, glyphs, kernings] = font;
        all(face, size, lineHeight, base, distanceRange, distanceMiddle, pages, glyphs, kernings);
    }

    void visit(ShaderSource& shader) {
        auto& [fragment, hash, uniforms, values, pictures, readsUv] = shader;
        all(fragment, hash, uniforms, values, pictures, readsUv);
    }

private:
    template <class... Values>
    void all(Values&... values) {
        (visit(values), ...);
    }

    template <class Enum>
    void choice(Enum& value, Enum last) {
        int number = static_cast<int>(value);
        this->count(number, static_cast<std::size_t>(last));
        value = static_cast<Enum>(number);
    }

    void visit(bool& value) { choice(value, true); }
    void visit(std::uint8_t& value) { choice<std::uint8_t>(value, 255); }
    void visit(char32_t& value) { choice<char32_t>(value, 0x7fffffff); }
    void visit(Vec2& value) { all(value.x, value.y); }
    void visit(Vec2i& value) { all(value.x, value.y); }
    void visit(Rect& value) { all(value.x, value.y, value.width, value.height); }

    template <class Value>
        requires std::is_same_v<Value, Color> || std::is_same_v<Value, Angle> ||
                 std::is_same_v<Value, Duration> || std::is_same_v<Value, std::uint64_t>
    void visit(Value& value) {
        auto words = std::bit_cast<std::array<int, sizeof(Value) / 4>>(value);
        for (int& word : words) visit(word);
        value = std::bit_cast<Value>(words);
    }

    template <class Value>
    void visit(std::optional<Value>& optional) {
        bool present = optional.has_value();
        Value value = optional.value_or(Value());
        visit(present);
        if (!present) return;
        visit(value);
        optional = value;
    }

    void visit(Tile& tile) {
        auto& [id, flipX, flipY, flipDiagonal, turn120] = tile;
        int code = id << 4 | int{flipX} | int{flipY} << 1 | int{flipDiagonal} << 2 | int{turn120} << 3;
        this->count(code, 1 << 30);
        tile = {code >> 4, (code & 1) != 0, (code & 2) != 0, (code & 4) != 0, (code & 8) != 0};
    }

    void visit(Grid<Tile>& tiles) {
        Vec2i size = tiles.size();
        this->count(size.x, this->room());
        this->count(size.y, this->room() / static_cast<std::size_t>(std::max(size.x, 1)));
        if (size != tiles.size()) tiles = Grid<Tile>(size);
        for (Tile& tile : tiles) visit(tile);
    }

    /// It grows as it is read, so a false length takes no memory.
    template <class Item>
    void visit(std::vector<Item>& items) {
        int length = static_cast<int>(items.size());
        this->count(length, this->room());
        for (std::size_t i = 0; i < static_cast<std::size_t>(length) && this->room() > 0; ++i) {
            if (i == items.size()) items.emplace_back();
            visit(items[i]);
        }
    }

    void visit(TileKind::Step& step) {
        auto& [id, time] = step;
        all(id, time);
    }

    void visit(MapObject& object) {
        auto& [id, name, type, properties, shape, position, box, rotation, points, tile, visible, label,
               alpha] = object;
        auto& [text, size, color, bold, wrap, align] = label;
        choice(shape, MapObject::Shape::Capsule);
        all(id, name, type, properties, position, box, rotation, points, tile, visible, alpha);
        all(text, size, color, bold, wrap, align);
    }

    void visit(TileKind& kind) {
        auto& [image, frame, area, size, offset, type, properties, shapes, animation, clearColor] = kind;
        all(image, frame, area, size, offset, type, properties, shapes, animation, clearColor);
    }

    void visit(MapLayer& layer) {
        auto& [name, kind, type, group, properties, visible, alpha, tint, offset, parallax, tiles, firstCell,
               objects, sortByY, image, frame, clearColor, repeatX, repeatY, blend, tileSize, overlays] =
            layer;
        choice(kind, MapLayer::Kind::Image);
        choice(blend, MapLayer::Blend::Exclusion);
        all(name, type, group, properties, visible, alpha, tint, offset, parallax, tiles, firstCell, objects,
            sortByY, image, frame, clearColor, repeatX, repeatY, tileSize);
        if (std::exchange(inOverlay_, true)) return;
        visit(overlays);
        inOverlay_ = false;
    }

    void visit(AtlasPage& page) {
        auto& [image, size, scale] = page;
        all(image, size, scale);
    }

    void visit(AtlasBorders& borders) { all(borders.left, borders.top, borders.right, borders.bottom); }

    void visit(AtlasFrame& frame) {
        auto& [name, page, area, rotated, sourceSize, trimOffset, pivot, borders, seconds] = frame;
        all(name, page, area, rotated, sourceSize, trimOffset, pivot, borders, seconds);
    }

    void visit(AtlasAnimation::Step& step) {
        auto& [frame, seconds, index] = step;
        all(frame, seconds, index);
    }

    void visit(AtlasAnimation& animation) {
        auto& [name, steps, repeat] = animation;
        all(name, steps, repeat);
    }

    void visit(FontPage& page) {
        auto& [image, fallback, use] = page;
        choice(use.kind, PixelUse::ThreeDistances);
        all(image, fallback, use.channel);
    }

    void visit(FontGlyph& glyph) {
        auto& [code, page, area, offset, advance, channel] = glyph;
        all(code, page, area, offset, advance, channel);
    }

    void visit(FontKerning& kerning) {
        auto& [first, second, amount] = kerning;
        all(first, second, amount);
    }

    void visit(ShaderUniform& uniform) {
        auto& [name, width, elements, place] = uniform;
        choice(place, ShaderSource::mostValues);
        all(name, width, elements);
    }

    void visit(std::array<float, 4>& value) { all(value[0], value[1], value[2], value[3]); }

    bool inOverlay_ = false;
};

class MemberPacker {
public:
    void visit(int value) { out.whole(static_cast<std::uint32_t>(value)); }
    void visit(float value) { out.real(value); }
    void visit(const std::string& text) { out.text(text); }
    void visit(const Json& value) { out.text(value.isNull() ? "" : value.toText()); }
    void count(int value, std::size_t /*most*/) { visit(value); }
    static std::size_t room() { return SIZE_MAX; }

    ByteWriter out;
};

class MemberUnpacker {
public:
    explicit MemberUnpacker(std::string_view bytes) : in_(bytes) {}

    void visit(int& value) { value = static_cast<int>(in_.whole()); }
    void visit(float& value) { value = in_.real(); }
    void visit(std::string& text) { text = in_.text(); }
    void visit(Json& value) {
        const std::string_view text = in_.text();
        if (text.empty()) return;
        Result<Json> parsed = parseJson(text, {});
        if (parsed)
            value = *std::move(parsed);
        else
            damaged_ = true;
    }
    void count(int& value, std::size_t most) {
        const std::uint64_t number = in_.whole();
        damaged_ = damaged_ || number > most;
        value = damaged_ ? 0 : static_cast<int>(number);
    }
    /// The bytes left, which no list can outnumber.
    std::size_t room() const { return damaged_ ? 0 : in_.rest().size(); }
    bool whole() const { return !damaged_ && !in_.failed() && in_.rest().empty(); }

private:
    ByteReader in_;
    bool damaged_ = false;
};

} // namespace

template <class Value>
std::string pack(const Value& value) {
    Value copy = value;
    MemberWalk<MemberPacker> packer;
    packer.visit(copy);
    return concat(packedHeader, packedLetter<Value>, packer.out.bytes());
}

template <class Value>
Result<Value> unpack(std::string_view bytes, std::string_view path) {
    const std::string header = concat(packedHeader, packedLetter<Value>);
    Value value;
    MemberWalk<MemberUnpacker> unpacker(bytes.starts_with(header) ? bytes.substr(header.size()) : "");
    unpacker.visit(value);
    if (unpacker.whole()) return value;
    return Error{concat(path, ": with PACKED_ONLY, it must come whole from this build's asset step")};
}

template std::string pack(const TileMap&);
template std::string pack(const Atlas&);
template std::string pack(const BitmapFont&);
template std::string pack(const ShaderSource&);
template Result<TileMap> unpack(std::string_view, std::string_view);
template Result<Atlas> unpack(std::string_view, std::string_view);
template Result<BitmapFont> unpack(std::string_view, std::string_view);
template Result<ShaderSource> unpack(std::string_view, std::string_view);

} // namespace skiff::detail
