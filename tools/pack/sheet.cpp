#include "pack/sheet.hpp"

#define STBRP_STATIC
#define STB_RECT_PACK_IMPLEMENTATION
#include <stb_rect_pack.h>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace skiff::tools {
namespace {

/// Game units around each picture. Places are whole units too, so mipmaps stay apart down to half of 1x.
constexpr int margin = 2;

Vec2i paddedSize(const Artwork& art) {
    return art.keptSize() + Vec2i{2 * margin, 2 * margin};
}

bool fits(const Artwork& art, int scale) {
    return std::max(paddedSize(art).x, paddedSize(art).y) * scale <= maxPageSize;
}

/// Places what fits of `waiting` on one page. Returns those, and leaves the others.
std::vector<stbrp_rect> fillPage(std::vector<stbrp_rect>& waiting, Vec2i size) {
    std::vector<stbrp_node> skyline(static_cast<std::size_t>(size.x));
    stbrp_context page;
    stbrp_init_target(&page, size.x, size.y, skyline.data(), size.x);
    // One at a time, since stb would sort them with qsort, whose order of equals differs between systems.
    std::vector<stbrp_rect> placed;
    std::vector<stbrp_rect> others;
    for (stbrp_rect rect : waiting) {
        const bool fitted = stbrp_pack_rects(&page, &rect, 1) != 0;
        (fitted ? placed : others).push_back(rect);
    }
    waiting = std::move(others);
    return placed;
}

int squarishWidth(const std::vector<Artwork>& pictures) {
    double area = 0;
    int widest = 0;
    for (const Artwork& art : pictures) {
        area += paddedSize(art).x * paddedSize(art).y;
        widest = std::max(widest, paddedSize(art).x);
    }
    return std::max(widest, static_cast<int>(std::sqrt(area * 1.15)));
}

void paste(const Picture& picture, Picture& page, Vec2i corner, int spread) {
    const Vec2i size = picture.size();
    for (int y = -spread; y < size.y + spread; ++y) {
        for (int x = -spread; x < size.x + spread; ++x) {
            page[corner + Vec2i{x, y}] =
                picture[{std::clamp(x, 0, size.x - 1), std::clamp(y, 0, size.y - 1)}];
        }
    }
}

} // namespace

bool fitsPage(const std::vector<Artwork>& pictures, int scale) {
    return std::ranges::all_of(pictures, [&](const Artwork& art) { return fits(art, scale); });
}

Sheet packSheet(const std::vector<Artwork>& pictures, int scale) {
    std::vector<std::size_t> order(pictures.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&](std::size_t i) { return std::pair(-pictures[i].keptSize().y, i); });

    std::vector<stbrp_rect> waiting;
    // For each picture, the first that is equal to it.
    std::vector<std::size_t> twins(pictures.size());
    const auto indexOf = [](const stbrp_rect& rect) { return static_cast<std::size_t>(rect.id); };
    for (const std::size_t i : order) {
        const Artwork& art = pictures[i];
        if (!fits(art, scale))
            fail(art.source.string(), ": too large for a page of ", maxPageSize, " pixels");
        const auto twin = std::ranges::find_if(waiting, [&](const stbrp_rect& rect) {
            const Artwork& other = pictures[indexOf(rect)];
            return other.pixelScale == art.pixelScale && other.pixels == art.pixels;
        });
        twins[i] = twin == waiting.end() ? i : indexOf(*twin);
        if (twins[i] == i)
            waiting.push_back({.id = static_cast<int>(i), .w = paddedSize(art).x, .h = paddedSize(art).y});
    }

    const int limit = maxPageSize / scale;
    const Vec2i room{std::min(limit, squarishWidth(pictures)), limit};
    Sheet sheet{.places = std::vector<Sheet::Place>(pictures.size())};
    while (!waiting.empty()) {
        const std::vector<stbrp_rect> placed = fillPage(waiting, room);
        Vec2i used;
        for (const stbrp_rect& rect : placed)
            used = {std::max(used.x, rect.x + rect.w), std::max(used.y, rect.y + rect.h)};
        Picture page(used * scale, colors::transparent);
        for (const stbrp_rect& rect : placed) {
            const Vec2i corner = Vec2i{rect.x + margin, rect.y + margin} * scale;
            sheet.places[indexOf(rect)] = {sheet.pages.size(), corner};
            paste(pictures[indexOf(rect)].atScale(scale), page, corner, margin * scale);
        }
        sheet.pages.push_back(std::move(page));
    }
    for (std::size_t i = 0; i < pictures.size(); ++i) sheet.places[i] = sheet.places[twins[i]];
    return sheet;
}

} // namespace skiff::tools
