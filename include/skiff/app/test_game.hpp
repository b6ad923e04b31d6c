#pragma once

#include <skiff/app/config.hpp>
#include <skiff/app/scene.hpp>
#include <skiff/core/grid.hpp>
#include <skiff/platform/system.hpp>

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace skiff {

namespace platform {
class Network;
} // namespace platform

/// The world that a `TestGame` finds itself in.
struct TestOptions {
    /// The folder of built assets.
    std::string assets;
    /// The folder of saves; by default they are kept in memory.
    std::string saves;
    std::uint64_t seed = 1;
    /// In points; by default `Config::size`.
    Vec2 window;
    float pixelRatio = 1;
    std::string language = "en";
    bool dark = false;
    bool reducedMotion = false;
    bool touchScreen = false;
    std::vector<Parameter> parameters;
    /// Starts a real renderer, with no display, as `screenshot` needs.
    bool drawing = false;
    /// From `TestNetwork::join`. Without one, every request and socket fails.
    std::shared_ptr<platform::Network> network;
};

/// What drawing one frame took.
struct FrameStats {
    int drawCalls = 0;
    int quads = 0;
    int nodes = 0;
    /// False when the picture was the same as before, so that nothing was sent to the GPU.
    bool changed = false;
};

/// How a gamepad was last asked to shake.
struct Rumble {
    float heavy = 0;
    float light = 0;
    Duration time{};
};

/// Runs a game with no window, a tick at a time, for tests in any framework. Native builds only.
///
/// Positions are in the screen units of the frontmost scene. Each call that gives input also runs one tick,
/// or one for each half of a press and release.
class TestGame {
public:
    /// Starts the game and runs it until its first scene is created, or has failed to load.
    TestGame(const Config& config, SceneFactory firstScene, const TestOptions& options = {});
    ~TestGame();

    void advance(int ticks = 1);
    void advance(Duration time) { advance(toTicks(time)); }
    /// Advances until `done()` is true, for at most `limit`. Returns whether it became true.
    [[nodiscard]] bool advanceUntil(const Function<bool()>& done, Duration limit = 10s);

    /// Presses and releases a key, gamepad control or mouse button.
    void press(Control control);
    /// Holds a control at `value`, or releases it with 0.
    void hold(Control control, float value = 1);
    /// The same on one of the gamepads 0 to 3; the others work the first. Using one plugs it in.
    void pressPad(int gamepad, Pad control);
    void holdPad(int gamepad, Pad control, float value = 1);
    /// Pushes `sticks::left` or `sticks::right` of a gamepad, with y down. Zero lets it go.
    void tilt(int gamepad, const Stick& stick, Vec2 direction);
    void plug(int gamepad);
    void unplug(int gamepad);
    /// Types text, into the text field that has the focus if one has.
    void type(std::string_view text);

    void moveMouse(Vec2 position);
    void click(Vec2 position, MouseButton button = MouseButton::Left);
    void turnWheel(Vec2 distance);
    /// Touches and lifts a finger.
    void tap(Vec2 position);
    /// Taps the middle of a node.
    void tap(Node node);
    /// Puts a finger (1 to 10) down at `position`, or moves it there.
    void touch(Vec2 position, int finger = 1);
    void lift(int finger = 1);

    void resize(Vec2 window, float pixelRatio = 1);
    void loseFocus();
    /// Presses the browser's Back button, for a game that has called `System::setBackSteps`.
    void goBack();
    void paste(std::string_view text);
    /// Drops a file on the game, or answers its file picker.
    void openFile(const File& file);

    /// The frontmost scene.
    Scene& scene() const;
    /// The frontmost scene if it is a `T`, or else null.
    template <class T>
    T* scene() const {
        return dynamic_cast<T*>(&scene());
    }
    /// The frontmost scene's first node with this tag; a handle to no node if there is none.
    Node find(std::string_view tag) const;
    /// Its frontmost visible text that contains `part`; a handle to no node if there is none.
    Text findText(std::string_view part) const;

    /// What the game last copied to the clipboard, and the file that it last offered.
    std::string clipboard() const;
    File savedFile() const;
    /// All zero if it never was.
    Rumble rumble(int gamepad) const;
    /// The paths of the sounds that have started, in order; at least the latest 1,000.
    std::vector<std::string> sounds() const;
    /// The mistakes that the engine reported, such as unknown frame names.
    const std::vector<std::string>& warnings() const;

    /// Draws a frame, as a display would between ticks.
    FrameStats draw();
    /// The picture in device pixels. Needs `TestOptions::drawing`.
    Grid<Color> screenshot();
    Result<> saveScreenshot(const std::string& path);
    /// Fails, saying where, if a channel of any pixel differs from the PNG at `path` by more than
    /// `tolerance`.
    Result<> compareScreenshot(const std::string& path, int tolerance = 2);

    /// The hash of the game's state as it is now, nodes included.
    std::uint64_t hash() const;
    /// The hash of the generator, physics and `Scene::hash` over all ticks so far, as `--replay` prints it.
    /// A change of art leaves it as it was.
    std::uint64_t simulationHash() const;
    /// The run so far, as `--replay` reads it.
    std::string recording() const;
    /// Starts over and plays a recording to its end. Fails naming the first tick that differs, and in what.
    /// If only the nodes differ, it succeeds and adds to `warnings`.
    Result<> replay(std::string_view recording);
    /// After `replay`: lets time and input go on from where it ended.
    void takeOver();

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace skiff
