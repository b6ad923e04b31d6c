#include <skiff/ui/translations.hpp>

#include "core/report.hpp"
#include "platform/unicode.hpp"
#include "stage/stage_state.hpp"
#include "ui/languages.hpp"

#include <skiff/formats/json.hpp>
#include <skiff/platform/system.hpp>

#include <algorithm>
#include <array>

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

constexpr std::array<std::string_view, 6> pluralForms{"zero", "one", "two", "few", "many", "other"};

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

/// A member by its whole key, or else of a group that is named before a dot.
const Json& entryIn(const Json& group, std::string_view key) {
    const Json* entry = &group[key];
    for (std::size_t dot = 0; entry->isNull() && (dot = key.find('.', dot + 1)) != std::string_view::npos;) {
        if (const Json& inner = group[key.substr(0, dot)]; !inner.members().empty())
            entry = &entryIn(inner, key.substr(dot + 1));
    }
    return *entry;
}

/// Hosts have other versions of the rules.
std::string recordedPluralForm(detail::Journal& journal, std::string_view language,
                               const TextArgument* count) {
    std::string_view digits = count != nullptr ? count->text : std::string_view();
    if (digits.starts_with('-')) digits.remove_prefix(1);
    // No rule looks past the last six digits, but to tell small numbers from large.
    const std::int64_t whole = parseInteger(digits).value_or(0);
    const auto number = static_cast<std::uint32_t>(whole < 1'000'000 ? whole : whole % 1'000'000 + 1'000'000);
    return journal.ask(Hasher().add("plural", language, number), [&](ByteWriter& out) {
        for (const char letter : platform::pluralForm(language, number))
            out.byte(static_cast<std::uint8_t>(letter));
    });
}

/// The text for a key, before its arguments are put in: that of the first catalogue which has one to show.
std::string_view formOf(Stage& stage, const Catalogues& shared, std::string_view key,
                        const TextArgument* count) {
    detail::Services& services = detail::StageState::of(stage).services;
    std::optional<std::string_view> lastResort;
    for (std::size_t i = 0; i < shared.paths.size(); ++i) {
        const std::string& path = shared.paths[i];
        if (!stage.assets().has(path)) continue;
        const Json& entry = entryIn(stage.assets().json(path), key);
        if (entry.isNull()) continue;
        if (!entry.text().empty()) return entry.text();

        const bool isText = entry.type() == Json::Type::Text;
        std::string fault = isText ? "is empty" : "is neither a text nor plural forms";
        std::string_view text;
        const auto hasForm = [&entry](std::string_view form) { return entry.has(form); };
        if (std::ranges::any_of(pluralForms, hasForm)) {
            const std::string& language = i < shared.folders.size() ? shared.current : shared.offered.front();
            const std::string form = recordedPluralForm(services.journal, language, count);
            if (!entry[form].text().empty()) return entry[form].text();
            fault = concat("lacks the plural form \"", form, '"');
            text = entry["other"].text();
        }
        services.warnings.add(concat(path, ": \"", key, "\" ", fault));
        if (!text.empty()) return text;
        lastResort = isText ? "" : key;
    }
    if (lastResort) return *lastResort;

    std::vector<std::string_view> known;
    for (const std::string& path : shared.paths) {
        if (!stage.assets().has(path)) continue;
        for (const Json::Member& member : stage.assets().json(path).members()) known.emplace_back(member.key);
    }
    services.warnings.add(detail::unknownName("text", key, known));
    return key;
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
    return detail::withArguments(formOf(stage_, shared_, key, detail::argumentNamed(arguments, "count")),
                                 arguments);
}

Markup Translations::markup(std::string_view key, std::initializer_list<TextArgument> arguments) const {
    return Markup(formOf(stage_, shared_, key, detail::argumentNamed(arguments, "count")), arguments);
}

bool Translations::has(std::string_view key) const {
    return std::ranges::any_of(shared_.paths, [&](const std::string& path) {
        return stage_.assets().has(path) && !entryIn(stage_.assets().json(path), key).isNull();
    });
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
