#ifdef __linux__

#include "platform/native/files.hpp"
#include "platform/native/folders.hpp"
#include "platform/os/environment.hpp"
#include "platform/real_window.hpp"

#include <skiff/input/controls.hpp>

#include <SDL.h>

namespace skiff::platform {
namespace {

TEST_F(RealWindow, ReportsMouseKeysTextAndSize) {
    ::setenv("LANGUAGE", "fa_IR:pl", 1);
    ::setenv("LC_ALL", "ru_RU.UTF-8", 1);
    open();
    ::unsetenv("LC_ALL");
    host->attach(client);
    EXPECT_EQ(waitFor(Event::Resize).b, (Vec2{320, 200}));
    EXPECT_EQ(waitFor(Event::Preferences).text, "fa-IR,pl,ru-RU");

    xdotool("mousemove --window " + window() + " 30 40 click 3 click 5 mousemove 0 0");
    EXPECT_EQ(waitFor(Event::PointerDown, static_cast<int>(MouseButton::Right)).a, (Vec2{30, 40}));
    waitFor(Event::PointerUp);
    EXPECT_GT(waitFor(Event::Wheel).b.y, 0);
    waitFor(Event::PointerCancel);

    xdotool("key shift+w");
    EXPECT_EQ(waitFor(Event::KeyDown, static_cast<int>(Key::W)).id, 'w');
    EXPECT_EQ(waitFor(Event::Text).text, "W");
    waitFor(Event::KeyUp, static_cast<int>(Key::W));

    client.reading = true;
    runUntil([] { return SDL_IsTextInputActive() == SDL_TRUE; });
    xdotool("key shift+2");
    EXPECT_EQ(waitFor(Event::Text).text, "@");
    client.reading = false;

    host->request(Request::Copy, "żó łw", "");
    xdotool("key ctrl+v");
    EXPECT_EQ(waitFor(Event::Paste).text, "żó łw");

    host->editText("ab", {0, 0, 100, 20}, {});
    xdotool("key Left ctrl+v BackSpace BackSpace x ctrl+Left Delete Home Right Right Right Delete End 1 q "
            "Return");
    EXPECT_EQ(waitFor(Event::Edit, 1).text, "ab");
    EXPECT_EQ(waitFor(Event::Edit).text, "ażó łwb");
    EXPECT_EQ(waitFor(Event::Edit, 0).text, "ażó b");
    EXPECT_EQ(waitFor(Event::Edit, 7).text, "ażób1");
    EXPECT_EQ(waitFor(Event::KeyDown).code, static_cast<int>(Key::Enter));

    xdotool("windowsize " + window() + " 400 300");
    EXPECT_EQ(waitFor(Event::Resize).b, (Vec2{400, 300}));
}

TEST_F(RealWindow, AsksZenityForFilesOrDoesWithout) {
    open();
    const std::string programs = environmentVariable("PATH");
    const std::string home = environmentVariable("HOME");
    ::setenv("PATH", folder.path.c_str(), 1);
    ::setenv("HOME", folder.path.c_str(), 1);
    host->request(Request::PickFile, ".sok", "");
    EXPECT_NE(waitFor(Event::File, 1).data.find("drop the file"), std::string::npos);
    for (const char* bytes : {"first", "second"}) host->request(Request::SaveFile, "a/b.txt", bytes);
    EXPECT_EQ(*readFile(folder / "data/exports/a_b.txt"), "first");
    EXPECT_EQ(*readFile(folder / "data/exports/a_b-2.txt"), "second");

    ASSERT_TRUE(writeFile(folder / "zenity", "#!/bin/sh\necho '" + folder / "chosen.txt'\n"));
    std::filesystem::permissions(folder / "zenity", std::filesystem::perms::owner_all);
    host->request(Request::SaveFile, "b.txt", "third");
    runUntil([&] { return static_cast<bool>(readFile(folder / "chosen.txt")); });
    host->request(Request::PickFile, ".txt", "");
    EXPECT_EQ(waitFor(Event::File, 0).data, "third");
    ::setenv("PATH", programs.c_str(), 1);
    ::setenv("HOME", home.c_str(), 1);
}

TEST(Folders, SavesGoToTheUsersDataFolder) {
    ::setenv("XDG_DATA_HOME", "/data", 1);
    EXPECT_EQ(findDataFolder({.id = "demo"}), "/data/demo");
    EXPECT_EQ(findDataFolder({.id = "demo", .dataFolder = "mine"}), "mine");
    ::unsetenv("XDG_DATA_HOME");
    EXPECT_EQ(findDataFolder({.id = "demo"}), environmentVariable("HOME") + "/.local/share/demo");
    EXPECT_TRUE(findAssetFolder({}).ends_with("/platform_tests-assets"));
}

} // namespace
} // namespace skiff::platform

#endif
