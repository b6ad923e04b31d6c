#include "ui/widgets/setting.hpp"

#include <skiff/core/strings.hpp>
#include <skiff/nodes/bindings.hpp>
#include <skiff/platform/system.hpp>

namespace skiff {
namespace {

/// All binders show their controls anew together, since one's handler may change the actions of others.
struct KeyBinders {
    Signal<> changed;
};

class KeyBinderElement final : public detail::SettingElement {
public:
    KeyBinderElement(std::string_view action, Function<void(Control)> onChange)
        : SettingElement({.focusable = true, .takesKeys = true}), action_(action),
          onChange_(std::move(onChange)) {}

    void create() override {
        showControls();
        stage().shared<KeyBinders>().changed.on(widget(), [this] { showControls(); });
    }

    void paint(const UiPainter& painter) const override {
        const Rect cap{cap_.x, cap_.y, cap_.width, cap_.height + buttonLip()};
        const float radius = theme().cornerRadius * 5 / 7;
        painter.button(cap, {.hover = hover(), .cornerRadius = radius});
        if (listening_) painter.outline(cap, accent(), 3, radius);
        painter.focusRing(cap, radius);
    }

    void onActivate() override {
        showPress();
        listen(!listening_);
    }

    void onBlur() override {
        if (listening_) listen(false);
    }

    bool onKey(const Press& press) override {
        if (!listening_) return false;
        if (press.repeat) return true;
        const Control control = press.control;
        // These are how a player leaves a game or reaches its widgets.
        const bool reserved =
            control == Key::Escape || control == Key::Tab || control == Pad::Start || control == Pad::Select;
        if (!reserved) bind(control);
        ui().cued.emit(reserved ? UiCue::Dismiss : UiCue::Change);
        listen(false);
        return true;
    }

    void describe(AccessInfo& info) const override {
        if (!info.label.empty()) info.label.append(": ").append(controls_.text());
    }

private:
    Vec2 measureEnd(float width) override {
        return controls_.measure({.size = titleStyle().size - 3, .bold = true}, width * 0.55F - 24) +
               Vec2{24, 16};
    }

    void arrangeControls(const Rect& end, const Rect& /*below*/) override {
        cap_ = mirrored(end);
        controls_.place(end.grown(-11), 0.5F, titleStyle().color);
    }

    void listen(bool listening) {
        listening_ = listening;
        stage().shared<KeyBinders>().changed.emit();
        if (listening) stage().system().announce(controls_.text());
    }

    void showControls() {
        const Translations& words = stage().use<Translations>();
        if (listening_) {
            controls_.setText(words.has("control.press") ? words.text("control.press") : "Press a key…");
            return;
        }
        const Input& input = stage().input();
        const Device device = input.device() == Device::Gamepad ? Device::Gamepad : Device::Keyboard;
        std::string names;
        for (const Control control : input.bindings(action_)) {
            if (control.device() == device)
                names += concat(names.empty() ? "" : " / ", words.controlName(control));
        }
        controls_.setText(names.empty() ? "–" : names);
    }

    void bind(Control control) {
        Bindings::rebindForNow(stage(), action_, control);
        if (onChange_) onChange_(control);
    }

    std::string action_;
    UiText controls_{*this};
    Rect cap_;
    bool listening_ = false;
    Function<void(Control)> onChange_;
};

} // namespace

Widget Panel::keyBinder(std::string_view text, std::string_view action, Function<void(Control)> onChange,
                        const WidgetStyle& style) const {
    return make<KeyBinderElement>(text, style, action, std::move(onChange));
}

} // namespace skiff
