#include <skiff/skiff.hpp>
#include <skiff/ui/ui.hpp>

using namespace skiff;

class Lights : public Scene {
    void create() override {
        const auto describe = [this](Vec2i cell) { return concat(lit_ == cell ? "On" : "Off", ", column ", cell.x + 1); };
        const auto light = [this](Vec2i cell) {
            lit_ = cell;
            board_.refresh();
        };
        board_ = use<Ui>().board("Lights", {.size = {5, 1}, .describe = describe, .onActivate = light});
        board_.setArea({0, 0, 500, 100});
    }

    BoardMirror board_;
    Vec2i lit_;
};
