// The widgets and texts that screens are made of.

#include "kit/screen.hpp"
#include "kit/session.hpp"

#include <algorithm>
#include <array>

namespace kit {

using namespace skiff;

namespace {

constexpr float digitHeight = 27;
constexpr float digitWidth = digitHeight * 2 / 3;
constexpr float counterMargin = 9;

/// Long enough to read.
Duration readingTime(std::string_view text) {
    int letters = 0;
    while (letters < 160 && popCodePoint(text) != 0) ++letters;
    return 2s + 45ms * letters;
}

} // namespace

void Counter::set(int number) const {
    const int width = digits.value();
    set(fixed(number, 0, number < 0 ? width - 1 : width));
}

void Counter::set(std::string_view text) const {
    if (digits.text() == text) return;
    digits.setText(text);
    const float room = digitWidth * static_cast<float>(digits.value());
    digits.setScale({std::min(1.0F, room / std::max(1.0F, digits.size().x)), 1});
    const auto number = parseInteger(text);
    plate.setText(number ? concat(*number) : std::string(text));
}

std::string Screen::tr(std::string_view key) const {
    return translations_->text(key);
}

std::string Screen::tr(std::string_view key, std::initializer_list<TextArgument> arguments) const {
    return translations_->text(key, arguments);
}

std::string Screen::trForDevice(std::string_view key) const {
    constexpr std::array endings{".mouse", ".touch", ".keys", ".pad"};
    const Device device = input().device();
    std::string variant = concat(key, endings[static_cast<std::size_t>(device)]);
    if (!translations_->has(variant)) variant = concat(key, ".keys");
    std::string text = tr(translations_->has(variant) ? std::string_view(variant) : key);
    if (session_->game == nullptr) return text;

    const Device named = device == Device::Gamepad ? device : Device::Keyboard;
    for (const Action& action : session_->game->actions) {
        const auto controls = input().bindings(action.name);
        const auto control = std::ranges::find(controls, named, &Control::device);
        const std::string name = control != controls.end() ? translations_->controlName(*control) : "–";
        const std::string mark = concat('{', action.name, '}');
        for (std::size_t at = text.find(mark); at != std::string::npos;
             at = text.find(mark, at + name.size())) {
            text.replace(at, mark.size(), name);
        }
    }
    return text;
}

Frame Screen::icon(std::string_view name) const {
    if (name.empty()) return {};
    if (translations_->rightToLeft() && (name == "back" || name == "next"))
        name = name == "back" ? "next" : "back";
    return assets().frame("kit/icons", name);
}

Panel Screen::topBar(std::string_view heading) {
    const Panel bar = ui_->bar(Edge::Top, {.padding = 8, .align = {0, 0.5F}});
    addBackButton(bar);
    if (!heading.empty()) {
        bar.picture({}, {}, {.size = {1, 1}});
        bar.label(heading, {.look = Look::Heading, .grow = true, .textSize = size().x < 360 ? 18.0F : 21.0F});
    }
    return bar;
}

void Screen::addBackButton(Panel bar) {
    iconButton(bar, "back", "kit.back", [this] { back(); });
}

Panel Screen::toolBar(int count) {
    if (!squat()) return ui_->bar(Edge::Bottom);
    const bool fits = static_cast<float>(count) * 56 + 8 <= ui_->freeArea().height;
    const Panel bar = ui_->bar(Edge::End);
    return fits ? bar : bar.row({.columns = 2, .size = {104, 0}});
}

Widget Screen::button(Panel in, std::string_view icon, std::string_view key, Function<void()> onPress,
                      Look look) const {
    const Widget button = in.button(tr(key), std::move(onPress),
                                    {.look = look, .icon = this->icon(icon), .grow = in == footer_});
    button.setTag(key);
    return button;
}

Widget Screen::iconButton(Panel in, std::string_view icon, std::string_view key,
                          Function<void()> onPress) const {
    const Widget button =
        in.button(tr(key), std::move(onPress), {.icon = this->icon(icon), .hideText = true});
    button.setTag(key);
    return button;
}

Widget Screen::stat(Panel in, std::string_view icon, std::string_view key) const {
    const Widget stat = in.label("0", {.icon = this->icon(icon), .size = {0, 44}, .filled = true});
    stat.setName(tr(key));
    stat.setTag(key);
    return stat;
}

Counter Screen::counter(Panel in, std::string_view key, int digits) const {
    const Vec2 size{digitWidth * static_cast<float>(digits) + 2 * counterMargin, 46};
    const auto paint = [](const Painter& painter, const Rect& area) {
        painter.rectangle(area, {.fill = rgb(0x39426f), .cornerRadius = 12});
        painter.rectangle(area.grown(-1.5F),
                          {.fill = rgb(0x0a0c1b), .fillBottom = rgb(0x1a1226), .cornerRadius = 10.5F});
    };
    Counter counter{in.picture("0", paint, {.size = size})};
    counter.plate.setName(tr(key));
    counter.plate.setTag(key);
    counter.digits =
        add.to(counter.plate)
            .bitmapText(size / 2, {}, {.size = digitHeight, .color = rgb(0xff4152), .font = segmentFont});
    counter.digits.setValue(digits);
    counter.set(0);
    return counter;
}

void Screen::toast(std::string_view text, std::string_view icon) const {
    ui_->toast(text, readingTime(text), this->icon(icon));
}

void Screen::hint(std::string_view key) {
    if (std::ranges::find(hints_, key) == hints_.end()) hints_.emplace_back(key);
}

void Screen::showMessages() {
    const auto notices = saves().notices();
    while (session_->noticesShown < notices.size()) {
        constexpr std::array keys{"kit.notice.notSaved", "kit.notice.recovered", "kit.notice.damaged",
                                  "kit.notice.newer"};
        const SaveNotice::Kind kind = notices[session_->noticesShown++].kind;
        // That one waits for the results of a round.
        if (kind == SaveNotice::Kind::Evictable) continue;
        shownHint_ = ui_->toast(tr(keys[static_cast<std::size_t>(kind)]), 8s, icon("warning"));
    }
    shownHint_.setVisible(true);
    if (hints_.empty() || shownHint_.alive()) return;
    const std::string key = std::move(hints_.front());
    hints_.erase(hints_.begin());
    const auto onlyKeysFor = [&](std::string_view ending) {
        return !translations_->has(key) && !translations_->has(concat(key, ending));
    };
    const Device device = input().device();
    if ((device == Device::Touch && onlyKeysFor(".touch")) || !Settings::firstTime(*this, key)) return;
    constexpr std::array icons{"mouse", "touch", "keyboard", "gamepad"};
    const bool byKeys = device == Device::Mouse && onlyKeysFor(".mouse");
    const std::string text = trForDevice(key);
    shownHint_ = ui_->toast(text, readingTime(text) + 1s,
                            icon(icons[static_cast<std::size_t>(byKeys ? Device::Keyboard : device)]));
    session_->hint = shownHint_;
}

} // namespace kit
