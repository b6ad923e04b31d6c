// Asking before something is lost, and saying what went wrong.

#include "kit/screen.hpp"

#include <array>

namespace kit {

using namespace skiff;

void Screen::confirm(std::string question, std::string_view key, Function<void()> onYes) {
    showSheet(key, [question = std::move(question), key = std::string(key),
                    onYes = std::move(onYes)](Screen& sheet, Panel body, Panel footer) {
        body.label(question);
        // Cancel has the focus, so a key that was pressed once too often loses nothing.
        sheet.button(footer, "", "kit.cancel", [&sheet] { sheet.close(); }, Look::Primary);
        sheet.button(footer, "", key, [&sheet, onYes] {
            sheet.close();
            onYes();
        });
    });
}

std::string Screen::causeOf(const Error& error, std::string_view otherwise) const {
    constexpr std::array<std::pair<std::string_view, const char*>, 6> causes{
        {{"newer version", "kit.error.newer"},
         {"later version", "kit.error.newer"},
         {"is larger than", "kit.error.tooLarge"},
         {"could not be read", "kit.error.unreadable"},
         {"cut short", "kit.error.cutShort"},
         {"backed up", "kit.error.noRoom"}}};
    for (const auto& [words, key] : causes) {
        if (error.message.find(words) != std::string::npos) return tr(key);
    }
    return tr(otherwise);
}

void Screen::addDetails(Panel in, std::string_view details) const {
    const Panel place = in.column();
    const Widget text = in.label(details, {.look = Look::Quiet, .textSize = 14});
    text.setVisible(false);
    button(place, "info", "kit.details", [text] { text.setVisible(!text.visible()); }, Look::Quiet);
}

void Screen::showProblem(std::string_view key, std::string text, std::string details) {
    showSheet(
        key, [text = std::move(text), details = std::move(details)](Screen& sheet, Panel body, Panel footer) {
            body.label(text, {.textSize = 16});
            if (!details.empty()) sheet.addDetails(body, details);
            sheet.button(footer, "", "kit.ok", [&sheet] { sheet.close(); }, Look::Primary);
        });
}

void Screen::copy(std::string text, std::string_view key) {
    system().copy(text);
    system().copied.once(*this, [this, text = std::move(text), key = std::string(key)](bool done) {
        if (done) return toast(tr(key), "check");
        showSheet("kit.notCopied", [text](Screen& sheet, Panel body, Panel) {
            body.textField(sheet.tr("kit.copyByHand"),
                           {.text = text, .maxLength = static_cast<int>(text.size())});
        });
    });
}

void Screen::paste() const {
    system().paste(tr("kit.pasteHere"));
}

} // namespace kit
