#include "platform/os/system_fonts.hpp"

#include "core/wide_text.hpp"
#include "platform/os/windows/com.hpp"

#include <windows.h>

#include <dwrite.h>

#include <vector>

namespace skiff::platform {
namespace {

/// The families that Windows' own screens use, script by script. Any other that is installed comes after
/// them.
std::vector<std::wstring> preferredFamilies(const std::string& family) {
    std::vector<std::wstring> names{detail::toWide(family)};
    if (family == "serif") names.emplace_back(L"Times New Roman");
    if (family == "monospace") names.emplace_back(L"Consolas");
    if (family == "emoji") names.emplace_back(L"Segoe UI Emoji");
    // The last is for Wine, which has none of the others.
    names.insert(names.end(), {L"Segoe UI", L"Arial", L"Tahoma", L"DejaVu Sans"});

    // Chinese, Japanese and Korean share characters but not their shapes.
    const LANGID language = ::GetUserDefaultUILanguage();
    if (PRIMARYLANGID(language) == LANG_JAPANESE) names.emplace_back(L"Yu Gothic UI");
    if (PRIMARYLANGID(language) == LANG_KOREAN) names.emplace_back(L"Malgun Gothic");
    if (PRIMARYLANGID(language) == LANG_CHINESE && SUBLANGID(language) != SUBLANG_CHINESE_SIMPLIFIED) {
        names.emplace_back(L"Microsoft JhengHei UI");
    }
    names.insert(names.end(),
                 {L"Microsoft YaHei UI", L"Yu Gothic UI", L"Malgun Gothic", L"Nirmala UI", L"Leelawadee UI",
                  L"Ebrima", L"Gadugi", L"Segoe UI Symbol", L"Segoe UI Emoji"});
    return names;
}

/// The path is empty for a font that is not one file on this computer.
SystemFont fileOf(IDWriteFont& font) {
    const auto face = received<IDWriteFontFace>([&](auto** out) { return font.CreateFontFace(out); });
    if (!face) return {};
    UINT32 count = 1;
    const auto file = received<IDWriteFontFile>([&](auto** out) { return face->GetFiles(&count, out); });
    if (!file) return {};
    const auto loader = received<IDWriteFontFileLoader>([&](auto** out) { return file->GetLoader(out); });
    if (!loader) return {};
    const auto local = received<IDWriteLocalFontFileLoader>(
        [&](auto** out) { return loader->QueryInterface(IID_PPV_ARGS(out)); });
    const void* key = nullptr;
    UINT32 keySize = 0;
    UINT32 length = 0;
    if (!local || FAILED(file->GetReferenceKey(&key, &keySize)) ||
        FAILED(local->GetFilePathLengthFromKey(key, keySize, &length))) {
        return {};
    }
    std::wstring path(length, L'\0');
    if (FAILED(local->GetFilePathFromKey(key, keySize, path.data(), length + 1))) return {};
    const bool trulyBold = font.GetWeight() >= DWRITE_FONT_WEIGHT_SEMI_BOLD &&
                           (font.GetSimulations() & DWRITE_FONT_SIMULATIONS_BOLD) == 0;
    return {detail::fromWide(path), static_cast<int>(face->GetIndex()), trulyBold};
}

class DirectWriteFonts final : public SystemFonts {
public:
    DirectWriteFonts(const std::string& family, bool bold)
        : weight_(bold ? DWRITE_FONT_WEIGHT_BOLD : DWRITE_FONT_WEIGHT_REGULAR) {
        const auto factory = received<IDWriteFactory>([](auto** out) {
            return ::DWriteCreateFactory(DWRITE_FACTORY_TYPE_SHARED, __uuidof(IDWriteFactory),
                                         reinterpret_cast<IUnknown**>(out));
        });
        if (!factory) return;
        installed_ = received<IDWriteFontCollection>(
            [&](auto** out) { return factory->GetSystemFontCollection(out, FALSE); });
        if (!installed_) return;
        for (const std::wstring& name : preferredFamilies(family)) {
            UINT32 index = 0;
            BOOL exists = FALSE;
            installed_->FindFamilyName(name.c_str(), &index, &exists);
            if (exists != FALSE) ranking_.push_back({index});
        }
        for (UINT32 index = 0; index < installed_->GetFontFamilyCount(); ++index) ranking_.push_back({index});
    }

    void offer(char32_t letter, const Function<bool(const SystemFont&)>& take) override {
        for (Candidate& candidate : ranking_) {
            if (!candidate.font) candidate.font = bestOfFamily(candidate.family);
            BOOL has = FALSE;
            if (candidate.font) candidate.font->HasCharacter(letter, &has);
            if (has == FALSE) continue;
            if (candidate.file.path.empty()) candidate.file = fileOf(*candidate.font);
            if (!candidate.file.path.empty() && take(candidate.file)) return;
        }
    }

private:
    /// `font` and `file` are filled in when first needed.
    struct Candidate {
        UINT32 family = 0;
        Com<IDWriteFont> font;
        SystemFont file;
    };

    Com<IDWriteFont> bestOfFamily(UINT32 index) const {
        const auto family =
            received<IDWriteFontFamily>([&](auto** out) { return installed_->GetFontFamily(index, out); });
        if (!family) return nullptr;
        return received<IDWriteFont>([&](auto** out) {
            return family->GetFirstMatchingFont(weight_, DWRITE_FONT_STRETCH_NORMAL, DWRITE_FONT_STYLE_NORMAL,
                                                out);
        });
    }

    DWRITE_FONT_WEIGHT weight_;
    Com<IDWriteFontCollection> installed_;
    std::vector<Candidate> ranking_;
};

} // namespace

std::unique_ptr<SystemFonts> SystemFonts::rankedFor(const std::string& family, bool bold) {
    return std::make_unique<DirectWriteFonts>(family, bold);
}

} // namespace skiff::platform
