#include <skiff/ui/translations.hpp>

#include "core/report.hpp"
#include "stage/stage_state.hpp"
#include "ui/plural.hpp"

#include <skiff/formats/json.hpp>
#include <skiff/platform/system.hpp>

#include <algorithm>

namespace skiff {

/// A catalogue's path is also its key among the assets.
struct detail::Catalogues {
    std::vector<std::string> offered{"en"};
    std::vector<std::string> folders;
    std::string chosen;
    /// They differ while the catalogues of the wanted language load.
    std::string current;
    std::string wanted;
    /// The catalogues to look in, first to last.
    std::vector<std::string> paths;
    Signal<> changed;
};

namespace {

using detail::Catalogues;

std::string pathOf(std::string_view folder, std::string_view language) {
    return concat(folder, '/', language, ".json");
}

std::string bestLanguage(const Catalogues& shared, const System& system) {
    std::vector<std::string_view> wishes = system.languages();
    wishes.insert(wishes.begin(), shared.chosen);
    for (const std::string_view wish : wishes) {
        const std::string* related = nullptr;
        for (const std::string& language : shared.offered) {
            if (language == wish) return language;
            const bool same = detail::primaryLanguage(language) == detail::primaryLanguage(wish);
            if (same && related == nullptr) related = &language;
        }
        if (related != nullptr) return *related;
    }
    return shared.offered.front();
}

void fetch(const Stage& stage, std::string_view folder, std::string_view language) {
    const std::string path = pathOf(folder, language);
    stage.loader().json(path, path);
}

void listPaths(Catalogues& shared) {
    shared.paths.clear();
    for (const std::string* language : {&shared.current, &shared.offered.front()}) {
        for (std::size_t i = shared.folders.size(); i-- > 0;)
            shared.paths.push_back(pathOf(shared.folders[i], *language));
    }
}

/// A text, with the language whose plural rule goes with it.
struct Entry {
    const Json* value = nullptr;
    std::string_view language;
};

Entry lookUp(const Catalogues& shared, const Assets& assets, std::string_view key) {
    for (std::size_t i = 0; i < shared.paths.size(); ++i) {
        if (!assets.has(shared.paths[i])) continue;
        const Json& value = assets.json(shared.paths[i])[key];
        if (!value.isNull())
            return {&value, i < shared.folders.size() ? shared.current : shared.offered.front()};
    }
    return {};
}

void reportUnknown(Stage& stage, const Catalogues& shared, std::string_view key) {
    std::vector<std::string_view> known;
    for (const std::string& path : shared.paths) {
        if (!stage.assets().has(path)) continue;
        for (const Json::Member& member : stage.assets().json(path).members()) known.emplace_back(member.key);
    }
    detail::StageState::of(stage).services.warnings.add(detail::unknownName("text", key, known));
}

const TextArgument* argumentNamed(std::initializer_list<TextArgument> arguments, std::string_view name) {
    const auto* found = std::ranges::find(arguments, name, &TextArgument::name);
    return found != arguments.end() ? found : nullptr;
}

std::string_view formOf(const Entry& entry, const TextArgument* count) {
    const Json& value = *entry.value;
    if (value.type() != Json::Type::Object) return value.text();
    std::string_view digits = count != nullptr ? count->text : std::string_view();
    if (digits.starts_with('-')) digits.remove_prefix(1);
    const auto number = static_cast<std::uint64_t>(parseInteger(digits).value_or(0));
    return value[detail::pluralForm(entry.language, number)].text(value["other"].text());
}

/// Braces that name no argument stay as they are, and so do braces inside an argument.
std::string filled(std::string_view form, std::initializer_list<TextArgument> arguments) {
    std::string text;
    for (std::size_t close = form.find('}'); close != std::string_view::npos; close = form.find('}')) {
        const std::size_t open = form.rfind('{', close);
        const TextArgument* argument =
            open < close ? argumentNamed(arguments, form.substr(open + 1, close - open - 1)) : nullptr;
        text += form.substr(0, argument != nullptr ? open : close + 1);
        if (argument != nullptr) text += argument->text;
        form.remove_prefix(close + 1);
    }
    return text += form;
}

} // namespace

Translations::Translations(Stage& stage) : stage_(stage), shared_(stage.shared<Catalogues>()) {
    stage.system().preferencesChanged.on(stage, [this] { choose(std::string(shared_.chosen)); });
    if (shared_.current.empty()) choose({});
}

void Translations::offer(std::vector<std::string> languages) {
    if (languages.empty()) return;
    shared_.offered = std::move(languages);
    choose(std::string(shared_.chosen));
}

void Translations::load(std::string_view folder) {
    if (std::ranges::find(shared_.folders, folder) == shared_.folders.end())
        shared_.folders.emplace_back(folder);
    fetch(stage_, folder, shared_.current);
    fetch(stage_, folder, shared_.wanted);
    fetch(stage_, folder, shared_.offered.front());
    listPaths(shared_);
}

void Translations::choose(std::string_view language) {
    shared_.chosen = language;
    shared_.wanted = bestLanguage(shared_, stage_.system());
    for (const std::string& folder : shared_.folders) fetch(stage_, folder, shared_.wanted);
    afterUpdate();
}

void Translations::afterUpdate() {
    if (shared_.current == shared_.wanted) return;
    for (const std::string& folder : shared_.folders) {
        if (!stage_.assets().has(pathOf(folder, shared_.wanted))) return;
    }
    shared_.current = shared_.wanted;
    listPaths(shared_);
    detail::StageState::of(stage_).services.request(platform::Request::Language, shared_.current,
                                                    rightToLeft() ? "rtl" : "ltr");
    shared_.changed.emit();
}

std::string_view Translations::language() const {
    return shared_.current;
}

bool Translations::rightToLeft() const {
    return detail::readsRightToLeft(shared_.current);
}

std::string Translations::text(std::string_view key, std::initializer_list<TextArgument> arguments) const {
    const Entry entry = lookUp(shared_, stage_.assets(), key);
    if (entry.value != nullptr) return filled(formOf(entry, argumentNamed(arguments, "count")), arguments);
    reportUnknown(stage_, shared_, key);
    return std::string(key);
}

bool Translations::has(std::string_view key) const {
    return lookUp(shared_, stage_.assets(), key).value != nullptr;
}

std::string Translations::controlName(Control control) const {
    const std::string name = control.name();
    if (const std::string key = concat("control.", name); has(key)) return text(key);
    if (name.starts_with("Digit")) return name.substr(5);
    std::string words;
    for (const char letter : name) {
        if (!words.empty() && letter < 'a' && words.back() >= 'a') words += ' ';
        words += letter;
    }
    return words;
}

Signal<>& Translations::changed() {
    return shared_.changed;
}

} // namespace skiff
