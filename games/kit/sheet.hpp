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

    /// Makes the dialog, in `build`. Escape, East and a tap beside it call `dismiss`.
    Parts frame(std::string_view text, bool withHeader = true, float width = 400);

    void preload(skiff::Loader& load) override;
    void back() override { close(); }
    virtual void dismiss() { back(); }
    void resume() override;
    /// Has `button` make the buttons of a row share its width.
    void stretchButtonsIn(skiff::Panel row) { footer_ = row; }

private:
    void cover(skiff::SceneFactory sheet) override;
    /// A phone's keyboard changes the screen's shape, and must not take away the field that it is for.
    int shape() const override { return followsShape() ? Screen::shape() : 0; }
    virtual bool followsShape() const { return false; }
    int backSteps() const override { return depth_; }

    /// 1 over a screen, 2 over such a sheet, and so on.
    int depth_ = 1;
};

} // namespace kit
