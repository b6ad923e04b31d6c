#include "platform/sdl/keyboard.hpp"

#include "platform/native/owned.hpp"

#include <skiff/core/strings.hpp>

#include <SDL_clipboard.h>

namespace skiff::platform {
namespace {

using detail::Event;

/// SDL's scancodes are USB HID usage codes too.
Key keyAt(SDL_Scancode code) {
    if (code == SDL_SCANCODE_NONUSHASH) return Key::Backslash;
    const auto within = [code](Key first, Key last) {
        return code >= static_cast<int>(first) && code <= static_cast<int>(last);
    };
    const bool named = within(Key::A, Key::F12) || within(Key::Insert, Key::Up) ||
                       within(Key::NumpadDivide, Key::NumpadDecimal) ||
                       within(Key::ControlLeft, Key::MetaRight);
    return named ? static_cast<Key>(code) : Key::Unknown;
}

int characterOf(SDL_Keycode code) {
    return code >= ' ' && code != SDLK_DELETE && (code & SDLK_SCANCODE_MASK) == 0 ? code : 0;
}

/// What a key types, as far as that shows without the system's help.
std::string textOf(const SDL_Keysym& key) {
    int character = characterOf(key.sym);
    if (character == 0 || (key.mod & (KMOD_CTRL | KMOD_ALT | KMOD_GUI | KMOD_MODE)) != 0) return {};
    const bool shift = (key.mod & KMOD_SHIFT) != 0;
    if (character >= 'a' && character <= 'z') {
        if (shift != ((key.mod & KMOD_CAPS) != 0)) character = SDL_toupper(character);
    } else if (shift) {
        return {};
    }
    std::string text;
    appendCodePoint(text, static_cast<char32_t>(character));
    return text;
}

/// Shortcuts follow the printed letter, or the position on a layout that has no Latin letters.
bool isShortcut(const SDL_Keysym& key, SDL_Keycode letter, SDL_Scancode position) {
    const bool latin = key.sym > 0 && key.sym < 128;
    return (key.mod & (KMOD_CTRL | KMOD_GUI)) != 0 && (key.mod & KMOD_ALT) == 0 &&
           (latin ? key.sym == letter : key.scancode == position);
}

std::string clipboardText() {
    const Owned<char, SDL_free> text(SDL_GetClipboardText());
    return text ? text.get() : "";
}

} // namespace

Keyboard::Keyboard(Post post) : post_(std::move(post)) {
    updateTextInput();
}

void Keyboard::startEditing(std::string_view text, TextEntryKind kind) {
    editor_.start(text, kind);
    updateTextInput();
}

void Keyboard::endEditing() {
    editor_.end();
    updateTextInput();
}

void Keyboard::setGameReadsText(bool reads) {
    gameReadsText_ = reads;
    updateTextInput();
}

void Keyboard::updateTextInput() const {
    const bool wanted = editor_.active() || gameReadsText_;
    if (wanted == (SDL_IsTextInputActive() == SDL_TRUE)) return;
    if (wanted) {
        SDL_StartTextInput();
    } else {
        SDL_StopTextInput();
    }
}

void Keyboard::handle(const SDL_Event& event) {
    if (event.type == SDL_KEYDOWN) {
        press(event.key);
    } else if (event.type == SDL_KEYUP) {
        post_({.type = Event::KeyUp, .code = static_cast<int>(keyAt(event.key.keysym.scancode))});
    } else if (event.type == SDL_TEXTINPUT && editor_.active()) {
        editor_.insert(event.text.text);
        post_(editor_.state());
    } else if (event.type == SDL_TEXTINPUT) {
        post_({.type = Event::Text, .text = event.text.text});
    }
}

void Keyboard::paste() {
    std::string text = clipboardText();
    if (text.size() <= detail::maxFileBytes) post_({.type = Event::Paste, .text = std::move(text)});
}

void Keyboard::press(const SDL_KeyboardEvent& event) {
    const SDL_Keysym& symbol = event.keysym;
    const Key key = keyAt(symbol.scancode);
    if (isShortcut(symbol, SDLK_v, SDL_SCANCODE_V) ||
        (key == Key::Insert && (symbol.mod & KMOD_SHIFT) != 0)) {
        if (editor_.active()) {
            editor_.insert(clipboardText());
            post_(editor_.state());
        } else if (event.repeat == 0) {
            paste();
        }
        return;
    }
    if (editor_.active()) {
        if (isShortcut(symbol, SDLK_c, SDL_SCANCODE_C) && !editor_.secret())
            SDL_SetClipboardText(editor_.text().c_str());
        if (edit(key, (symbol.mod & KMOD_CTRL) != 0)) return;
    }
    post_({.type = Event::KeyDown,
           .id = characterOf(symbol.sym),
           .code = static_cast<int>(key),
           .a = {event.repeat != 0 ? 1.0F : 0.0F, 0}});
    // A game may first ask for text because of this very key.
    if (SDL_IsTextInputActive() == SDL_TRUE) return;
    if (std::string text = textOf(symbol); !text.empty())
        post_({.type = Event::Text, .text = std::move(text)});
}

bool Keyboard::edit(Key key, bool control) {
    if (editor_.press(key, control)) post_(editor_.state());
    // The game hears only the keys that leave a field, so that typing a letter sets off no action.
    const bool leaves = key == Key::Enter || key == Key::NumpadEnter || key == Key::Escape ||
                        key == Key::Tab || key == Key::Up || key == Key::Down;
    return !leaves && key < Key::ControlLeft;
}

} // namespace skiff::platform
