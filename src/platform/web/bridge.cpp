// The functions that the page calls; web/host/program.js is their other side.

#include "platform/web/bridge.hpp"

#include "platform/web/web_graphics.hpp"

#include <utility>

namespace skiff::platform::web {
Connection& connection() {
    static Connection one;
    return one;
}

const std::string_view* handOver(std::string bytes) {
    Connection& page = connection();
    page.outbox = std::move(bytes);
    page.outboxView = page.outbox;
    return &page.outboxView;
}

std::string takeFromInbox(std::size_t place) {
    return std::exchange(connection().inbox[place], {});
}

// Emscripten exports the functions that are marked as used.
extern "C" {

[[gnu::used]] char* skiffInbox(std::size_t place, std::size_t size) {
    std::string& bytes = connection().inbox[place];
    bytes.resize(size);
    return bytes.data();
}

[[gnu::used]] void skiffPost(int type, int id, int code, float ax, float ay, float bx, float by) {
    connection().client->post({.type = static_cast<detail::Event::Type>(type),
                               .id = id,
                               .code = code,
                               .a = {ax, ay},
                               .b = {bx, by},
                               .text = takeFromInbox(0),
                               .data = takeFromInbox(1)});
}

[[gnu::used]] void skiffLoaded(int id, int width, int height) {
    connection().client->loaded(
        {.id = id, .error = takeFromInbox(0), .bytes = takeFromInbox(1), .size = {width, height}});
}

/// The rate to decode the sound file in the inbox at. Its own keeps the ends of a loop exact.
[[gnu::used]] int skiffSoundRate() {
    const int rate = connection().mp3Rate(takeFromInbox(0));
    return rate != 0 ? rate : 48000;
}

/// As `withoutPadding`, for the file in the inbox.
[[gnu::used]] const FrameRange* skiffSoundRange(std::size_t decoded, int rate) {
    static FrameRange range;
    range = connection().withoutPadding(takeFromInbox(0), decoded, rate);
    return &range;
}

/// Returns false once the game has finished.
[[gnu::used]] bool skiffFrame(double seconds) {
    connection().client->frame(seconds);
    return !connection().client->finished();
}

[[gnu::used]] bool skiffHasChores() {
    return connection().client->hasChores();
}

[[gnu::used]] void skiffDoChores() {
    connection().client->doChores();
}

[[gnu::used]] void skiffStep() {
    connection().client->step();
}

[[gnu::used]] void skiffTickInGesture() {
    connection().client->tickInGesture();
}

[[gnu::used]] void skiffInvalidate(bool texturesLost) {
    connection().client->invalidate(texturesLost);
}

[[gnu::used]] const std::string_view* skiffRecording() {
    const Client* client = connection().client;
    return handOver(client != nullptr ? client->recording() : std::string());
}

[[gnu::used]] const std::string_view* skiffDescribeRecording() {
    const Client* client = connection().client;
    return handOver(client != nullptr ? client->describeRecording() : std::string());
}

[[gnu::used]] void skiffStartGl() {
    connection().graphics->startGl();
}

[[gnu::used]] void skiffBind(int texture) {
    connection().graphics->gl().bind(static_cast<TextureId>(texture));
}

[[gnu::used]] void skiffFinishImage(int texture, int width, int height, bool smooth) {
    connection().graphics->gl().finishImage(static_cast<TextureId>(texture), {width, height}, smooth);
}
}

} // namespace skiff::platform::web
