#include "platform/os/system_fonts.hpp"

#include "platform/native/owned.hpp"

#include <fontconfig/fontconfig.h>

#include <span>

namespace skiff::platform {
namespace {

FcFontSet* sortWithFontconfig(const std::string& family, bool bold) {
    const Owned<FcPattern, FcPatternDestroy> wish(FcPatternCreate());
    for (const char* name : {family.c_str(), "sans-serif"}) {
        if (*name != '\0') FcPatternAddString(wish.get(), FC_FAMILY, reinterpret_cast<const FcChar8*>(name));
    }
    FcPatternAddInteger(wish.get(), FC_WEIGHT, bold ? FC_WEIGHT_BOLD : FC_WEIGHT_REGULAR);
    FcPatternAddBool(wish.get(), FC_OUTLINE, FcTrue);
    FcConfigSubstitute(nullptr, wish.get(), FcMatchPattern);
    FcDefaultSubstitute(wish.get());
    FcResult result = FcResultMatch;
    return FcFontSort(nullptr, wish.get(), FcFalse, nullptr, &result);
}

bool covers(const FcPattern* pattern, char32_t letter) {
    FcCharSet* letters = nullptr;
    return FcPatternGetCharSet(pattern, FC_CHARSET, 0, &letters) == FcResultMatch &&
           FcCharSetHasChar(letters, letter) != FcFalse;
}

class FontconfigFonts final : public SystemFonts {
public:
    explicit FontconfigFonts(FcFontSet* ranking) : ranking_(ranking) {}

    void offer(char32_t letter, const Function<bool(const SystemFont&)>& take) override {
        if (!ranking_) return;
        for (const FcPattern* pattern :
             std::span(ranking_->fonts, static_cast<std::size_t>(ranking_->nfont))) {
            FcChar8* file = nullptr;
            if (!covers(pattern, letter) || FcPatternGetString(pattern, FC_FILE, 0, &file) != FcResultMatch)
                continue;
            int index = 0;
            int weight = FC_WEIGHT_REGULAR;
            FcPatternGetInteger(pattern, FC_INDEX, 0, &index);
            FcPatternGetInteger(pattern, FC_WEIGHT, 0, &weight);
            if (take({reinterpret_cast<const char*>(file), index, weight >= FC_WEIGHT_DEMIBOLD})) return;
        }
    }

private:
    Owned<FcFontSet, FcFontSetDestroy> ranking_;
};

} // namespace

std::unique_ptr<SystemFonts> SystemFonts::rankedFor(const std::string& family, bool bold) {
    return std::make_unique<FontconfigFonts>(sortWithFontconfig(family, bold));
}

} // namespace skiff::platform
