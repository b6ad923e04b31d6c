#pragma once

#include <skiff/core/text_argument.hpp>
#include <skiff/nodes/stage.hpp>

#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

namespace skiff {

namespace detail {
struct Catalogues;
} // namespace detail

/// The game's texts in the player's language, shared by all scenes: `use<Translations>().text("play")`.
///
/// A catalogue is a JSON object in `FOLDER/LANGUAGE.json`. A value is a text, or an object of CLDR's plural
/// forms: `{"moves": {"one": "{count} move", "other": "{count} moves"}}`. Any other object is a group, whose
/// texts have keys such as "menu.play".
class Translations final : public Extension {
public:
    explicit Translations(Stage& stage);

    /// Names the languages that every folder has; at first, "en" alone. The first stands in for texts that
    /// another lacks. Call it before `load`.
    void offer(std::vector<std::string> languages);
    /// Loads a folder's catalogues for the language in use and the first one, and no others. Call it in
    /// `preload`. Of two folders with the same key, the one added later counts.
    void load(std::string_view folder);
    /// Changes the language, as soon as its catalogues have loaded. Empty, as at first, follows the system.
    void choose(std::string_view language);

    /// The language in use, such as "pl".
    std::string_view language() const;
    bool rightToLeft() const;

    /// The text for `key`. An unknown key is reported, with the nearest match, and gives the key itself. So
    /// is a text that is empty or lacks its plural form, and the first language's stands in.
    std::string text(std::string_view key, std::initializer_list<TextArgument> arguments = {}) const;
    /// The same for a text with tags. The arguments stay text, whatever they hold.
    Markup markup(std::string_view key, std::initializer_list<TextArgument> arguments = {}) const;
    bool has(std::string_view key) const;
    /// What to call a key or button: the text for "control." and its `Control::name`, or a name in English.
    std::string controlName(Control control) const;

    /// Emitted, in every scene, when the language in use has changed.
    Signal<>& changed();

private:
    void afterUpdate() override;

    Stage& stage_;
    detail::Catalogues& shared_;
};

} // namespace skiff
