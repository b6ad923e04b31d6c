#ifdef _WIN32

#include "core/wide_text.hpp"
#include "platform/native/files.hpp"
#include "platform/native/folders.hpp"
#include "platform/os/desktop.hpp"
#include "platform/os/environment.hpp"
#include "platform/real_window.hpp"

#include <windows.h>

namespace skiff::platform {
namespace {

struct WindowsDialog : RealWindow {
    /// The box for the file's name, once a dialog shows it.
    HWND nameBox() {
        HWND box = nullptr;
        runUntil([&] {
            const HWND dialog = shownDialog();
            if (dialog != nullptr) ::EnumChildWindows(dialog, takeIfEditable, reinterpret_cast<LPARAM>(&box));
            return box != nullptr;
        });
        return box;
    }

    void answer(const std::string& path) {
        const std::wstring native = toPath(path).make_preferred().native();
        ::SendMessageW(nameBox(), WM_SETTEXT, 0, reinterpret_cast<LPARAM>(native.c_str()));
        ::PostMessageW(shownDialog(), WM_COMMAND, IDOK, 0);
    }

    static HWND shownDialog() {
        const HWND game = ::FindWindowW(nullptr, L"Demo");
        HWND dialog = nullptr;
        do {
            dialog = ::FindWindowExW(nullptr, dialog, L"#32770", nullptr);
        } while (dialog != nullptr && ::GetWindow(dialog, GW_OWNER) != game);
        return dialog;
    }

    static BOOL CALLBACK takeIfEditable(HWND window, LPARAM result) {
        std::array<wchar_t, 16> kind{};
        ::GetClassNameW(window, kind.data(), static_cast<int>(kind.size()));
        if (kind.data() != std::wstring_view(L"Edit") || ::IsWindowVisible(window) == FALSE) return TRUE;
        *reinterpret_cast<HWND*>(result) = window;
        return FALSE;
    }
};

TEST_F(WindowsDialog, SavesAndOpensAFileWhoseNameIsNotAscii) {
    open();
    host->request(Request::SaveFile, "a/b:ż.txt", "level");
    std::array<wchar_t, 32> suggested{};
    ::SendMessageW(nameBox(), WM_GETTEXT, suggested.size(), reinterpret_cast<LPARAM>(suggested.data()));
    EXPECT_EQ(detail::fromWide(suggested.data()), "a_b_ż.txt");
    answer(folder / "żółw 亀");
    runUntil([&] { return static_cast<bool>(readFile(folder / "żółw 亀.txt")); });

    host->request(Request::PickFile, ".sok, .txt", "");
    answer(folder / "żółw 亀.txt");
    const Event file = waitFor(Event::File, 0);
    EXPECT_EQ(file.text, "żółw 亀.txt");
    EXPECT_EQ(file.data, "level");
}

TEST_F(WindowsDialog, ClosesWithTheGame) {
    open();
    host->request(Request::PickFile, ".sok", "");
    const HWND box = nameBox();
    host.reset();
    EXPECT_FALSE(::IsWindow(box));
}

TEST(WindowsDesktop, DarkModeIsTheAppsTheme) {
    // A passing key stands in for the user's own settings.
    HKEY settings = nullptr;
    const wchar_t* name = L"Software\\SkiffTest";
    ASSERT_EQ(::RegCreateKeyExW(HKEY_CURRENT_USER, name, 0, nullptr, 0, KEY_ALL_ACCESS, nullptr, &settings,
                                nullptr),
              ERROR_SUCCESS);
    ::RegOverridePredefKey(HKEY_CURRENT_USER, settings);
    EXPECT_FALSE(readDesktopSettings().dark);
    for (const DWORD light : {0, 1}) {
        ::RegSetKeyValueW(settings, LR"(Software\Microsoft\Windows\CurrentVersion\Themes\Personalize)",
                          L"AppsUseLightTheme", REG_DWORD, &light, sizeof light);
        EXPECT_EQ(readDesktopSettings().dark, light == 0);
    }
    ::RegOverridePredefKey(HKEY_CURRENT_USER, nullptr);
    ::RegCloseKey(settings);
    ::RegDeleteTreeW(HKEY_CURRENT_USER, name);
}

TEST(WindowsDesktop, TheFirstLanguageIsTheDisplayLanguage) {
    std::array<wchar_t, LOCALE_NAME_MAX_LENGTH> tag{};
    ::LCIDToLocaleName(::GetUserDefaultUILanguage(), tag.data(), LOCALE_NAME_MAX_LENGTH, 0);
    const std::string languages = readDesktopSettings().languages;
    EXPECT_EQ(languages.substr(0, languages.find(',')), detail::fromWide(tag.data()));
    EXPECT_FALSE(languages.ends_with(','));
}

TEST(WindowsProgram, HasUtf8AsItsCodePage) {
    EXPECT_EQ(::GetACP(), UINT{CP_UTF8});
}

TEST(WindowsProgram, TakesThePathsOfTheStandardLibraryAsUtf8) {
    EXPECT_EQ(std::filesystem::path("żółw 亀 🐢.txt").native(), L"żółw 亀 🐢.txt");
    EXPECT_EQ(std::filesystem::path(L"żółw 亀 🐢.txt").string(), "żółw 亀 🐢.txt");
}

TEST(WindowsProgram, KeepsSavesInAppDataAndFindsAssetsBesideItself) {
    EXPECT_EQ(toPath(findDataFolder({.id = "demo"})), toPath(environmentVariable("APPDATA")) / "demo");
    EXPECT_EQ(toPath(findAssetFolder({})).filename(), "platform_tests-assets");
}

} // namespace
} // namespace skiff::platform

#endif
