#include "app/native/monkey.hpp"

#include "input/input_state.hpp"

#include <utility>

namespace skiff::detail {
namespace {

constexpr std::array favouriteKeys{Key::Left,  Key::Right, Key::Up,    Key::Down,  Key::Left,
                                   Key::Right, Key::Up,    Key::Down,  Key::Space, Key::Space,
                                   Key::Enter, Key::Tab,   Key::Right, Key::Escape};
constexpr std::array<Vec2, 6> windows{
    {{320, 480}, {390, 844}, {844, 390}, {1440, 900}, {800, 600}, {97, 61}}};
constexpr std::array<const char*, 5> languages{"en", "ru", "pl", "ar", "fa"};

} // namespace

Vec2 Monkey::anywhere() {
    return window_ * Vec2{random_.real(), random_.real()};
}

void Monkey::usePointer(platform::Client& client) {
    const int id = random_.chance(0.9F) ? random_.below(2) : 2;
    Finger& finger = pointers_[static_cast<std::size_t>(id)];
    const auto post = [&](Event::Type type) {
        client.post({.type = type,
                     .id = id,
                     .code = type == Event::PointerMove ? 0 : finger.button,
                     .a = finger.position});
    };
    if (!finger.down) {
        finger = {true, id == 0 && random_.chance(0.25F) ? random_.below(mouseButtons) : 0, anywhere()};
        if (id == 0) post(Event::PointerMove);
        post(Event::PointerDown);
        if (random_.chance(0.3F)) return;
    } else if (random_.chance(0.6F)) {
        finger.position += Vec2{random_.real(-60, 60), random_.real(-60, 60)};
        return post(Event::PointerMove);
    }
    finger.down = false;
    if (id == 1 && random_.chance(0.2F)) {
        echo_ = finger.position;
        echoIn_ = random_.between(4, 14);
    }
    post(random_.chance(0.03F) ? Event::PointerCancel : Event::PointerUp);
}

// A thumb that bounces, or taps twice.
void Monkey::fumble(platform::Client& client) {
    if (echoIn_ == 0 || --echoIn_ > 0 || pointers_[1].down) return;
    for (const Event::Type type : {Event::PointerDown, Event::PointerUp})
        client.post({.type = type, .id = 1, .a = echo_});
}

void Monkey::useKey(platform::Client& client) {
    if (heldKey_ != 0) client.post({.type = Event::KeyUp, .code = std::exchange(heldKey_, 0)});
    if (random_.chance(0.3F)) return;
    const int letter = random_.below(26);
    const bool types = random_.chance(0.25F);
    heldKey_ = types ? static_cast<int>(Key::A) + letter : static_cast<int>(random_.pick(favouriteKeys));
    client.post({.type = Event::KeyDown, .id = types ? 'a' + letter : 0, .code = heldKey_});
    if (types) client.post({.type = Event::Text, .text = std::string(1, static_cast<char>('a' + letter))});
}

void Monkey::disturb(platform::Client& client) {
    switch (random_.below(5)) {
    case 0: {
        window_ = random_.pick(windows);
        const auto ratio = static_cast<float>(random_.between(1, 3));
        return client.post({.type = Event::Resize, .a = window_, .b = window_ * ratio});
    }
    case 1:
        pointers_ = {};
        client.post({.type = Event::Focus, .code = 0});
        return client.post({.type = Event::Focus, .code = 1});
    case 2: {
        const int preferences = random_.below(8);
        return client.post(
            {.type = Event::Preferences, .code = preferences, .text = random_.pick(languages)});
    }
    case 3: return client.post({.type = Event::Back});
    default: return client.post({.type = Event::Paste, .text = "#####\n#@$.#\n#####\n"});
    }
}

void Monkey::act(platform::Client& client) {
    if (random_.chance(0.15F)) usePointer(client);
    fumble(client);
    if (random_.chance(0.1F)) useKey(client);
    if (random_.chance(0.02F)) {
        if (heldPad_ >= 0) client.post({.type = Event::PadValue, .code = heldPad_});
        heldPad_ = heldPad_ >= 0 ? -1 : random_.below(padControls);
        if (heldPad_ >= 0) client.post({.type = Event::PadValue, .code = heldPad_, .a = {random_.real(), 0}});
    }
    if (random_.chance(0.01F)) {
        const int zooms = random_.below(2);
        const Vec2 position = anywhere();
        client.post({.type = Event::Wheel, .code = zooms, .a = position, .b = {0, random_.real(-200, 200)}});
    }
    if (random_.chance(0.003F)) disturb(client);
}

} // namespace skiff::detail
