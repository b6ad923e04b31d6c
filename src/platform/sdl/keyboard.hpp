#pragma once

#include "platform/sdl/post.hpp"
#include "platform/sdl/text_editor.hpp"

#include <SDL_events.h>

namespace skiff::platform {

/// Turns SDL's key and text events into the engine's, and runs text entry and the paste shortcut.
class Keyboard {
public:
    explicit Keyboard(Post post);

    void handle(const SDL_Event& event);
    /// Sends the clipboard's text as a Paste event.
    void paste();

    /// The system's text input is on only during editing and while the game reads text, since an input method
    /// then takes the keys for itself.
    void startEditing(std::string_view text, TextEntryKind kind);
    void endEditing();
    void setGameReadsText(bool reads);

private:
    void updateTextInput() const;
    void press(const SDL_KeyboardEvent& event);
    /// Returns whether text entry took the key.
    bool edit(Key key, bool control);

    Post post_;
    TextEditor editor_;
    bool gameReadsText_ = false;
};

} // namespace skiff::platform
