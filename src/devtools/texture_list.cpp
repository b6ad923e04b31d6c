#include "devtools/texture_list.hpp"

#include "core/sort.hpp"
#include "render/gpu.hpp"

#include <skiff/core/strings.hpp>

#include <algorithm>

namespace skiff::detail {
namespace {

struct ListedTexture {
    std::string name;
    Vec2i size;
    std::int64_t bytes = 0;
};

ListedTexture listedTexture(std::string name, Vec2i size, bool mipmaps) {
    ListedTexture texture{std::move(name), size};
    for (;; size = {std::max(size.x / 2, 1), std::max(size.y / 2, 1)}) {
        texture.bytes += std::int64_t{4} * size.x * size.y;
        if (!mipmaps || (size.x <= 1 && size.y <= 1)) return texture;
    }
}

std::string memoryText(std::int64_t bytes) {
    const double kibibytes = static_cast<double>(bytes) / 1024;
    return kibibytes < 1024 ? concat(fixed(kibibytes, 1), " KiB")
                            : concat(fixed(kibibytes / 1024, 1), " MiB");
}

} // namespace

void TextureList::update(const AppContext& context) {
    textPages_ = std::max(textPages_, context.text.pages().count());
}

void TextureList::draw(Panel& panel, const Rect& area, AppContext& context) {
    std::vector<ListedTexture> textures;
    for (const auto& entry : context.fetcher.entries()) {
        const platform::LoadRequest& request = entry->request;
        if (request.kind == platform::LoadRequest::Image && entry->done && entry->result.error.empty())
            textures.push_back(listedTexture(request.path, entry->result.size, request.smooth));
    }
    for (int page = 1; page <= textPages_; ++page)
        textures.push_back(listedTexture(concat("text, page ", page), toCell(textPageSize), false));
    if (context.device.resources) {
        for (const OwnedTexture* texture : Gpu::of(context.device).ownedTextures())
            textures.push_back(listedTexture("canvas, effect or made picture", texture->size(), false));
    }
    sortItems(textures, [](const ListedTexture& one, const ListedTexture& other) {
        return one.bytes != other.bytes ? one.bytes > other.bytes : one.name < other.name;
    });

    std::int64_t total = 0;
    for (const ListedTexture& texture : textures) total += texture.bytes;
    panel.label(
        {area.x, area.y, area.width, Panel::rowHeight},
        concat(memoryText(total), " in ", textures.size(), textures.size() == 1 ? " texture" : " textures"));
    const Panel::Rows rows =
        panel.list({area.x, area.y + Panel::rowHeight, area.width, area.height - Panel::rowHeight},
                   static_cast<int>(textures.size()), scroll);
    for (int row = rows.first; row < rows.end; ++row) {
        const ListedTexture& texture = textures[static_cast<std::size_t>(row)];
        const Rect line = rows.areaOf(row);
        panel.label({line.x, line.y, line.width - 140, line.height}, texture.name);
        panel.label({line.right() - 140, line.y, 74, line.height},
                    concat(texture.size.x, 'x', texture.size.y), Panel::faint, 1);
        panel.label({line.right() - 66, line.y, 66, line.height}, memoryText(texture.bytes), colors::white,
                    1);
    }
}

} // namespace skiff::detail
