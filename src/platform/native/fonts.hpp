#pragma once

#include "platform/native/owned.hpp"
#include "platform/os/system_fonts.hpp"

#include <skiff/core/result.hpp>

#include <freetype/freetype.h>
#include <hb.h>

#include <list>
#include <map>
#include <string>
#include <string_view>

namespace skiff::platform {

/// One font file, open for drawing and for shaping. Both work in the font's own units.
struct Font {
    std::string family;
    bool bold = false;
    /// What `face` reads from, for a font that the game loaded.
    std::string bytes;
    Owned<FT_FaceRec, FT_Done_Face> face;
    Owned<hb_font_t, hb_font_destroy> shaper;

    float unitsPerEm() const { return static_cast<float>(hb_face_get_upem(hb_font_get_face(shaper.get()))); }
    bool has(char32_t letter) const { return FT_Get_Char_Index(face.get(), letter) != 0; }
};

/// The fonts that a game loaded, and behind them the system's, which are not touched until one is needed.
class Fonts {
public:
    Fonts();

    /// Takes a TrueType, OpenType or WOFF file. Several files may share a family and weight.
    Result<> add(std::string_view family, bool bold, std::string bytes);
    /// The best font that has `letter`, else one to draw its "missing" box from; null if there is no font.
    /// For an `emoji`, the system's coloured font comes before its others.
    const Font* choose(std::string_view family, bool bold, char32_t letter, bool emoji = false);
    /// As `Host::hasFont` and `Host::hasLetter`.
    bool hasFamily(std::string_view family);
    bool hasLetter(std::string_view family, char32_t letter);

    FT_Library library() const { return library_.get(); }

private:
    const Font* chooseFromSystem(std::string_view family, bool bold, char32_t letter);
    const Font* openFromSystem(const SystemFont& file);

    Owned<FT_LibraryRec_, FT_Done_FreeType> library_;
    std::list<Font> loaded_;
    /// By file and index.
    std::map<std::pair<std::string, int>, Font> system_;
    /// The system's fonts, best first, by family and boldness.
    std::map<std::pair<std::string, bool>, std::unique_ptr<SystemFonts>> rankings_;
};

} // namespace skiff::platform
