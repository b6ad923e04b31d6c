// How opaque a frame is at a point. The pixels come from its file, never from the GPU.

#include "assets/made_images.hpp"
#include "assets/sheet.hpp"
#include "replay/journal.hpp"

#include <algorithm>

namespace skiff::detail {

int AssetStore::alphaAt(const FrameData& frame, Vec2 point) {
    if (frame.missing) return 255;
    if (!frame.stored.contains(point)) return 0;
    const Vec2 exact = frame.toTexture(point);
    const Vec2 place{std::clamp(exact.x, 0.0F, 0.99999F), std::clamp(exact.y, 0.0F, 0.99999F)};
    if (frame.sheet != nullptr && frame.sheet->pixels) {
        const OwnedTexture& texture = static_cast<const MadePixels&>(*frame.sheet->pixels).texture;
        const Vec2i cell = toCell(place * toVec2(texture.size()));
        const int index = cell.y * texture.size().x + cell.x;
        return texture.pixels()[static_cast<std::size_t>(index)].a;
    }
    const std::string_view path = fetcher_.pathOf(frame.texture);
    if (path.empty()) return 255;
    // Another screen loads another resolution, so the answer is recorded.
    const Hasher question =
        Hasher().add("alpha", frame.sheet != nullptr ? std::string_view(frame.sheet->key) : "",
                     std::string_view(frame.name), frame.index, point);
    const std::string answer = journal_.poll(question, [&](ByteWriter& out) {
        out.byte(static_cast<std::uint8_t>(fetcher_.host().alphaAt(path, place)));
    });
    return ByteReader(answer).byte();
}

} // namespace skiff::detail
