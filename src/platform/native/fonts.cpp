#include "platform/native/fonts.hpp"

#include <hb-ft.h>

#include <algorithm>
#include <cctype>

namespace skiff::platform {
namespace {

bool adopt(Font& font, FT_Face face) {
    font.face.reset(face);
    if (!FT_IS_SFNT(face) || !(FT_IS_SCALABLE(face) || FT_HAS_COLOR(face))) return false;
    const Owned<hb_face_t, hb_face_destroy> tables(hb_ft_face_create_referenced(face));
    font.shaper.reset(hb_font_create(tables.get()));
    // The high bits of the index pick one weight of a variable font.
    if (const auto instance = static_cast<unsigned>(face->face_index >> 16); instance > 0) {
        hb_font_set_var_named_instance(font.shaper.get(), instance - 1);
    }
    return true;
}

} // namespace

Fonts::Fonts() {
    FT_Library library = nullptr;
    FT_Init_FreeType(&library);
    library_.reset(library);
}

Result<> Fonts::add(std::string_view family, bool bold, std::string bytes) {
    for (const Font& font : loaded_) {
        if (font.family == family && font.bold == bold && font.bytes == bytes) return {};
    }
    Font& font = loaded_.emplace_back(Font{std::string(family), bold, std::move(bytes)});
    FT_Face face = nullptr;
    const auto* data = reinterpret_cast<const FT_Byte*>(font.bytes.data());
    const auto size = static_cast<FT_Long>(font.bytes.size());
    if (FT_New_Memory_Face(library(), data, size, 0, &face) == 0 && adopt(font, face)) return {};
    loaded_.pop_back();
    return Error{"not a readable TrueType, OpenType or WOFF font"};
}

const Font* Fonts::choose(std::string_view family, bool bold, char32_t letter, bool emoji) {
    const Font* otherWeight = nullptr;
    const Font* anyOfFamily = nullptr;
    for (const Font& font : loaded_) {
        if (font.family != family) continue;
        anyOfFamily = &font;
        if (!font.has(letter)) continue;
        if (font.bold == bold) return &font;
        otherWeight = &font;
    }
    if (otherWeight != nullptr) return otherWeight;
    const Font* colored = emoji ? chooseFromSystem("emoji", false, letter) : nullptr;
    if (colored != nullptr && FT_HAS_COLOR(colored->face)) return colored;
    if (const Font* font = chooseFromSystem(family, bold, letter)) return font;
    return anyOfFamily != nullptr ? anyOfFamily : chooseFromSystem(family, bold, U' ');
}

bool Fonts::hasFamily(std::string_view family) {
    if (std::ranges::find(loaded_, family, &Font::family) != loaded_.end()) return true;
    for (const char* generic : {"serif", "sans-serif", "monospace", "cursive", "fantasy", "system-ui"}) {
        if (family == generic) return true;
    }
    // The system answers a name that it does not know with its usual font.
    const Font* font = chooseFromSystem(family, false, U' ');
    if (font == nullptr) return false;
    if (font != chooseFromSystem({}, false, U' ')) return true;
    const auto lower = [](char letter) { return std::tolower(static_cast<unsigned char>(letter)); };
    const char* name = font->face->family_name;
    return name != nullptr && std::ranges::equal(family, std::string_view(name), {}, lower, lower);
}

bool Fonts::hasLetter(std::string_view family, char32_t letter) {
    const Font* font = choose(family, false, letter);
    return font != nullptr && font->has(letter);
}

const Font* Fonts::chooseFromSystem(std::string_view family, bool bold, char32_t letter) {
    auto& ranking = rankings_[{std::string(family), bold}];
    if (!ranking) ranking = SystemFonts::rankedFor(std::string(family), bold);
    const Font* chosen = nullptr;
    ranking->offer(letter,
                   [&](const SystemFont& file) { return (chosen = openFromSystem(file)) != nullptr; });
    return chosen;
}

const Font* Fonts::openFromSystem(const SystemFont& file) {
    const auto [entry, fresh] = system_.try_emplace({file.path, file.index});
    Font& font = entry->second;
    font.bold = file.bold;
    if (FT_Face face = nullptr; fresh && FT_New_Face(library(), file.path.c_str(), file.index, &face) == 0) {
        adopt(font, face);
    }
    return font.shaper ? &font : nullptr;
}

} // namespace skiff::platform
