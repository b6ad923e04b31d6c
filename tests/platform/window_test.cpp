#include "platform/gl/gl.hpp"
#include "platform/gl_dialects.hpp"
#include "platform/native/files.hpp"
#include "platform/native/folder_storage.hpp"
#include "platform/os/environment.hpp"
#include "platform/real_window.hpp"
#include "platform/sdl/screen_saver.hpp"
#include "support/environment.hpp"

#include <skiff/input/controls.hpp>

#include <SDL.h>

#ifndef _WIN32
#include <sys/resource.h>
#endif

namespace skiff::platform {
namespace {

TEST_F(RealWindow, DrawsAQuadInEachDialectOfGl) {
    for (const char* dialect : glDialectsHere) {
        const ScopedVariable chosen("SKIFF_GL", dialect);
        open();
        EXPECT_EQ(host->graphics().name(), dialect);
        const std::array corners{Vec2{0, 0}, Vec2{160, 0}, Vec2{160, 200}, Vec2{0, 200}};
        const VertexAttributes look{0, 0, rgb(0xff8000)};
        const std::array attributes{look, look, look, look};
        const Batch batch{
            .count = 1, .clip = {0, 0, 320, 200}, .textures = {whiteTexture}, .textureCount = 1};
        std::array<Color, 2> edge{};
        client.draw = [&] {
            const Pass pass{.batchCount = 1, .size = {320, 200}, .background = rgb(0x123456)};
            host->graphics().draw({{&pass, 1}, {&batch, 1}, corners, attributes});
            glReadPixels(159, 100, 2, 1, GL_RGBA, GL_UNSIGNED_BYTE, edge.data());
            return true;
        };
        runUntil([&] { return edge == std::array{rgb(0xff8000), rgb(0x123456)}; });
        EXPECT_EQ(glGetError(), GLenum{GL_NO_ERROR});
        client = {};
        host.reset();
    }
}

TEST_F(RealWindow, TakesTextInputOnlyWhileTextIsWanted) {
    open();
    EXPECT_FALSE(SDL_IsTextInputActive());
    host->editText("", {0, 0, 100, 20}, {});
    EXPECT_TRUE(SDL_IsTextInputActive());
    host->editText("", {}, {});
    EXPECT_FALSE(SDL_IsTextInputActive());

    for (const bool reading : {true, false}) {
        client.reading = reading;
        runUntil([&] { return (SDL_IsTextInputActive() == SDL_TRUE) == reading; });
    }
}

TEST_F(RealWindow, TheScreenSaverReturnsWhenTheGamepadHasLainStill) {
    open();
    ScreenSaver saver;
    const auto allowedAfter = [&saver](Sint16 stick, double seconds) {
        saver.handle({.caxis = {.type = SDL_CONTROLLERAXISMOTION, .value = stick}});
        saver.update(seconds);
        return SDL_IsScreenSaverEnabled() == SDL_TRUE;
    };
    EXPECT_TRUE(allowedAfter(3000, 1));
    EXPECT_FALSE(allowedAfter(-30000, 2));
    EXPECT_FALSE(allowedAfter(3000, 1 + ScreenSaver::idleSeconds));
    EXPECT_TRUE(allowedAfter(3000, 2 + ScreenSaver::idleSeconds));
}

TEST_F(RealWindow, ReportsGamepadsAndFingers) {
    open();
    const int device = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, 6, 15, 0);
    ASSERT_GE(device, 0);
    SDL_Joystick* pad = nullptr;
    runUntil([&] {
        return (pad = SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(device))) != nullptr;
    });
    EXPECT_TRUE(SDL_IsScreenSaverEnabled());
    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_Y, 1);
    EXPECT_EQ(waitFor(Event::PadValue, static_cast<int>(Pad::North)).a.x, 1);
    EXPECT_FALSE(SDL_IsScreenSaverEnabled());
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTY, -16384);
    EXPECT_NEAR(waitFor(Event::PadValue, static_cast<int>(Pad::LeftStickUp)).a.x, 0.5, 0.01);
    SDL_JoystickDetachVirtual(device);
    EXPECT_EQ(waitFor(Event::PadValue, static_cast<int>(Pad::North)).a.x, 0);

    const auto touch = [&](Uint32 type, SDL_FingerID finger) {
        SDL_Event event{.tfinger = {.type = type, .fingerId = finger, .x = 0.5F, .y = 0.25F}};
        SDL_PushEvent(&event);
        return waitFor(type == SDL_FINGERDOWN ? Event::PointerDown : Event::PointerUp);
    };
    EXPECT_EQ(touch(SDL_FINGERDOWN, 70).a, (Vec2{160, 50}));
    EXPECT_EQ(touch(SDL_FINGERDOWN, 80).id, 2);
    EXPECT_EQ(touch(SDL_FINGERUP, 70).id, 1);
    EXPECT_EQ(touch(SDL_FINGERDOWN, 90).id, 1);
}

TEST_F(RealWindow, OpensAndWatchesFiles) {
    open();
    const std::string level = folder / "mój poziom.sok";
    ASSERT_TRUE(writeFile(level, "one"));
    SDL_Event drop{.drop = {.type = SDL_DROPFILE, .file = SDL_strdup(level.c_str())}};
    SDL_PushEvent(&drop);
    EXPECT_EQ(waitFor(Event::File, 0).text, "mój poziom.sok");

    host->request(Request::WatchFile, level, "");
    EXPECT_EQ(waitFor(Event::File, 0).data, "one");
    ASSERT_TRUE(writeFile(level, "two"));
    EXPECT_EQ(waitFor(Event::File, 0).data, "two");
    ASSERT_TRUE(FolderStorage(folder / "data").write("best.save", "1"));
    EXPECT_EQ(waitFor(Event::StorageChanged).text, "best.save");
}

int descendForever(int depth) {
    volatile int goOn = 1;
    return goOn != 0 ? descendForever(depth + 1) + goOn : depth;
}

struct Crash : RealWindow {
    /// Where the dying process is a new one, it learns of this one's folder through the environment.
    void expectRecordingAfter(void (*fault)()) {
        const std::string inherited = environmentVariable("SKIFF_TEST_CRASH_FOLDER");
        const std::string data = inherited.empty() ? folder / "żółw" : inherited;
        const ScopedVariable forChild("SKIFF_TEST_CRASH_FOLDER", data);
        const auto crash = [&] {
#ifndef _WIN32
            const rlimit noCoreFile{};
            ::setrlimit(RLIMIT_CORE, &noCoreFile);
#endif
            host = *openSdlHost({.id = "demo", .size = {320, 200}, .dataFolder = data});
            host->attach(client);
            client.draw = [fault] { return fault(), false; };
            runUntil([] { return false; });
        };
        EXPECT_DEATH(crash(), "It holds a test.*--replay .*crash-");
        EXPECT_EQ(*readFile(fromPath(std::filesystem::directory_iterator(toPath(data))->path())),
                  "the run so far");
    }
};

TEST_F(Crash, AnAbortLeavesTheRecording) {
    expectRecordingAfter([] { std::abort(); });
}

TEST_F(Crash, AWildPointerLeavesTheRecording) {
    expectRecordingAfter([] {
        volatile std::uintptr_t address = 64;
        *reinterpret_cast<volatile int*>(address) = 1;
    });
}

TEST_F(Crash, AStackOverflowLeavesTheRecording) {
    expectRecordingAfter([] { descendForever(0); });
}

} // namespace
} // namespace skiff::platform
