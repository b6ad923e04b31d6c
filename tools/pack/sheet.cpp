#include "pack/sheet.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <optional>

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

/// A page that fills from the top, remembering only how far down each column is taken.
class Skyline {
public:
    Skyline(int width, int maxHeight) : taken_(static_cast<std::size_t>(width)), maxHeight_(maxHeight) {}

    std::optional<Vec2i> place(Vec2i size) {
        Vec2i best{0, maxHeight_};
        for (auto left = taken_.begin(); taken_.end() - left >= size.x; ++left) {
            if (left != taken_.begin() && left[0] == left[-1]) continue;
            const int top = *std::max_element(left, left + size.x);
            if (top < best.y) best = {static_cast<int>(left - taken_.begin()), top};
        }
        if (best.y + size.y > maxHeight_) return std::nullopt;
        std::fill_n(taken_.begin() + best.x, size.x, best.y + size.y);
        used_ = {std::max(used_.x, best.x + size.x), std::max(used_.y, best.y + size.y)};
        return best;
    }

    Vec2i used() const { return used_; }

private:
    std::vector<int> taken_;
    int maxHeight_;
    Vec2i used_;
};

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

    const int limit = maxPageSize / scale;
    const int width = std::min(limit, squarishWidth(pictures));
    Sheet sheet{.places = std::vector<Sheet::Place>(pictures.size())};
    std::vector<Skyline> pages;
    std::vector<std::size_t> distinct;
    for (const std::size_t i : order) {
        const Artwork& art = pictures[i];
        if (!fits(art, scale))
            fail(art.source.string(), ": too large for a page of ", maxPageSize, " pixels");
        const auto twin =
            std::ranges::find_if(distinct, [&](auto j) { return pictures[j].pixels == art.pixels; });
        if (twin != distinct.end()) {
            sheet.places[i] = sheet.places[*twin];
            continue;
        }
        distinct.push_back(i);
        std::optional<Vec2i> corner;
        for (std::size_t page = 0; !corner; ++page) {
            if (page == pages.size()) pages.emplace_back(width, limit);
            corner = pages[page].place(paddedSize(art));
            if (corner) sheet.places[i] = {page, (*corner + Vec2i{margin, margin}) * scale};
        }
    }
    for (const Skyline& page : pages) sheet.pages.emplace_back(page.used() * scale, colors::transparent);
    for (const std::size_t i : distinct) {
        const Sheet::Place& place = sheet.places[i];
        paste(pictures[i].atScale(scale), sheet.pages[place.page], place.corner, margin * scale);
    }
    return sheet;
}

} // namespace skiff::tools
