#pragma once

#include "platform/host.hpp"
#include "platform/mp3.hpp"

#include <cstddef>

/// The functions that the page gives the program; web/host/imports.js has their bodies. A `PageText` is read
/// there as an address and a length. Those that answer with bytes leave them in `web::inbox`.
extern "C" {
using PageText = const std::string_view&;

bool pageOpen(PageText id, PageText title, PageText mount, int width, int height,
              const skiff::Color& background, PageText parameters);
void pageAttach();
void pageRun();
void pageLoad(int id, int kind, PageText path, int texture, bool smooth, PageText family, bool bold,
              int clearColor);
void pageRequest(int request, PageText text, PageText data);
void pageEditText(PageText text, const skiff::Rect& area, bool numeric, bool secret);
void pageMirrorNode(std::size_t index, int id, int parent, int role, PageText label, PageText text,
                    const skiff::Rect& bounds, float value, bool disabled, bool focused);
void pageMirror(std::size_t count);
double pageUnixTime();
int pageUtcOffset();
double pageSteadyTime();

void pageUseFont(PageText family, float size, bool bold, bool rightToLeft);
float pageMeasureText(PageText text);
void pagePaintText(PageText text, float outline, const skiff::Color& color, int texture,
                   const skiff::Rect& area, float x, float y);
bool pageHasFont(PageText family);
bool pageHasLetter(PageText family, char32_t letter);
int pageAlphaAt(PageText path, float u, float v);
void pageFindBreaks(PageText text);
void pagePluralForm(PageText language, double count);

/// Makes the canvas's WebGL context the current one of Emscripten's bindings.
void pageUseContext();
/// False while there is no context to draw with.
bool pageCanDraw();
/// Sizes the canvas for a picture that is about to fill it.
void pageBeginFrame(int width, int height);
void pageFreeTexture(int texture);
bool pageCanReloadImage(int texture);
void pageReloadImage(int texture);
/// These three are for Canvas 2D.
void pageCreateTexture(int texture, int width, int height);
void pageSetTexture(int texture, int width, int height, const skiff::Color* pixels, bool smooth);
void pageDraw(const skiff::platform::Pass* pass, const skiff::platform::Batch* batches,
              const skiff::Vec2* corners, const skiff::platform::VertexAttributes* attributes,
              const skiff::platform::Path* paths, const skiff::Vec2* points, const skiff::Color* flashes);

void pagePlay(unsigned voice, int sound, const skiff::platform::VoiceLevels& levels, bool loop, int bus);
void pageChange(unsigned voice, const skiff::platform::VoiceLevels& levels, float seconds);
void pageStop(unsigned voice, float seconds);
void pageSetBus(int bus, float volume, float cutoff, float seconds);
void pageForgetSound(int sound);

/// These return false on failure, with the cause in the inbox. A read returns -1 then, and 0 for no item.
void pageStoredNames();
int pageRead(PageText name);
bool pageWrite(PageText name, PageText bytes);
bool pageRemove(PageText name);
}

namespace skiff::platform::web {

class WebGraphics;

/// What the functions that the page calls work on. A page runs one game for each instance of the program.
struct Connection {
    Client* client = nullptr;
    WebGraphics* graphics = nullptr;
    /// As in platform/mp3.hpp. Only a game that has a speaker links them.
    decltype(&platform::mp3Rate) mp3Rate = nullptr;
    decltype(&platform::withoutPadding) withoutPadding = nullptr;
    /// Where the page puts the bytes that go with its next call or its answer.
    std::array<std::string, 2> inbox;
    /// What the program last gave the page.
    std::string outbox;
    std::string_view outboxView;
};

Connection& connection();

/// Keeps bytes for the page to read, until the next call.
const std::string_view* handOver(std::string bytes);

/// Takes what the page left in one place of the inbox.
std::string takeFromInbox(std::size_t place = 0);

} // namespace skiff::platform::web
