#include "replay/recording.hpp"

#include <skiff/app/test_game.hpp>
#include <skiff/skiff.hpp>

namespace {

using namespace skiff;

/// Uses each kind of event and answer that a recording can hold.
class Listener : public Scene {
    void create() override {
        loader().bytes("nothing", "/dev/null");
        label_ = add.text({50, 50}, system().parameter("level"), {.wrapWidth = 80});
        label_.onGesture(
            [this](const Gesture& gesture) { camera().setZoom(camera().zoom() * gesture.factor); });
        system().pasted.on(*this, [this](const std::string& text) { label_.setText(text); });
        onTap([this](const PointerEvent&) {
            saves().update({"visits"}, [this](Json& day) { day = system().today().day; });
        });
    }

    void update() override {
        label_.move({input().value(Pad::Left), label_.size().y + input().axis(Key::A, Key::D)});
    }

    Text label_;
};

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    constexpr int mostTicksPlayed = 300;
    std::string bytes(data, data + size);
    // Or else the checksum would stop every mutation.
    if (size > 2 * detail::checksumBytes && bytes[detail::recordingMagic.size()] != 1) {
        bytes.resize(size - detail::checksumBytes);
        detail::addChecksum(bytes);
    }
    const auto recording = detail::parseRecording(bytes, "run");
    if (!recording || (*recording)->ticks > mostTicksPlayed) return 0;
    TestGame game({.id = "test", .size = {200, 100}}, makeScene<Listener>());
    [[maybe_unused]] const Result<> outcome = game.replay(bytes);
    game.draw();
    return 0;
}
