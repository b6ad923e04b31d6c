#pragma once

#include "kit/screen.hpp"

namespace kit {

/// An overlay that is one dialog.
class Sheet : public Screen {
protected:
    struct Parts {
        skiff::Panel body;
        skiff::Panel footer;
    };

    /// Makes the dialog, in `build`. Dismissing it calls `back`.
    Parts frame(std::string_view text, bool withHeader = true, float width = 400);

    void preload(skiff::Loader& load) override;
    void back() override { close(); }
    void resume() override;
    /// Has `button` make the buttons of a row share its width.
    void stretchButtonsIn(skiff::Panel row) { footer_ = row; }

private:
    void cover(skiff::SceneFactory sheet) override;
    /// A phone's keyboard changes the screen's shape, and must not take away the field that it is for.
    int shape() const override { return followsShape() ? Screen::shape() : 0; }
    virtual bool followsShape() const { return false; }
};

} // namespace kit
