// Checks every catalogue of the kit and the games against its English one and against the sources.

#include <skiff/core/strings.hpp>
#include <skiff/formats/json.hpp>

#include <gtest/gtest.h>

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <map>
#include <set>
#include <sstream>

namespace {

namespace fs = std::filesystem;
using skiff::concat;
using skiff::Json;
using Words = std::set<std::string>;
using Problems = std::vector<std::string>;

/// The plural forms that whole numbers take in each language.
const std::map<std::string, Words> formsOf{{"en", {"one", "other"}},
                                           {"ru", {"one", "few", "many"}},
                                           {"pl", {"one", "few", "many"}},
                                           {"ar", {"zero", "one", "two", "few", "many", "other"}},
                                           {"fa", {"one", "other"}}};

std::string contentsOf(const fs::path& file) {
    std::ostringstream text;
    text << std::ifstream(file).rdbuf();
    return text.str();
}

Json parsed(std::string_view text, const std::string& name = "text") {
    const auto json = skiff::parseJson(text, name);
    EXPECT_TRUE(json) << json.error().message;
    return json ? *json : Json();
}

Json catalogue(const fs::path& folder, const std::string& language) {
    const fs::path file = folder / (language + ".json");
    return parsed(contentsOf(file), file.string());
}

std::vector<fs::path> translatedFolders() {
    std::vector<fs::path> folders{"arcade/lang"};
    for (const auto& game : fs::directory_iterator("games")) {
        if (fs::exists(game.path() / "assets/lang")) folders.push_back(game.path() / "assets/lang");
    }
    return folders;
}

Words argumentsIn(std::string_view text) {
    Words names;
    for (const std::string_view piece : skiff::split(text, '{')) {
        if (const auto end = piece.find('}'); end != std::string_view::npos)
            names.emplace(piece.substr(0, end));
    }
    return names;
}

/// A form such as Arabic's "two" may spell its number out, so "count" is not asked of plurals.
void compareText(const std::string& key, const Json& english, const Json& text, const std::string& language,
                 Problems& problems) {
    const bool plural = english.type() == Json::Type::Object;
    Words wanted = argumentsIn(plural ? english["other"].text() : english.text());
    const bool counted = wanted.contains("count") || plural;
    if (counted && (plural || text.type() == Json::Type::Object)) wanted.erase("count");

    for (const std::string& form :
         text.type() == Json::Type::Object && counted ? formsOf.at(language) : Words{""}) {
        const std::string_view words = form.empty() ? text.text() : text[form].text(text["other"].text());
        Words used = argumentsIn(words);
        if (counted && !wanted.contains("count")) used.erase("count");
        if (words.empty() || (!form.empty() && !text.has(form))) {
            problems.push_back(concat("missing: ", key, form.empty() ? "" : "/", form));
        } else if (used != wanted) {
            problems.push_back(concat("other arguments: ", key));
        }
    }
}

Problems compare(const Json& english, const Json& other, const std::string& language) {
    Problems problems;
    for (const auto& [key, text] : english.members()) compareText(key, text, other[key], language, problems);
    for (const auto& member : other.members()) {
        if (!english.has(member.key)) problems.push_back(concat("not in English: ", member.key));
    }
    return problems;
}

/// The string literals that could be keys or their beginnings, and those that are given straight to `tr`.
struct Literals {
    Words all;
    Words translated;

    void scan(std::string_view source) {
        constexpr std::string_view letters =
            "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.-_";
        for (auto open = source.find('"'); open != std::string_view::npos;
             open = source.find('"', open + 1)) {
            const auto close = source.find_first_not_of(letters, open + 1);
            if (close == std::string_view::npos || source[close] != '"' || close == open + 1) continue;
            const std::string literal(source.substr(open + 1, close - open - 1));
            all.insert(literal);
            if (source.substr(0, open).ends_with("tr(")) translated.insert(literal);
        }
    }

    /// A literal that ends in "." stands for all keys that start with it.
    bool mention(std::string key) const {
        for (const std::string_view device : {".touch", ".mouse", ".keys", ".pad"}) {
            if (key.ends_with(device) && all.contains(key.substr(0, key.size() - device.size()))) return true;
        }
        return all.contains(key) || std::ranges::any_of(all, [&](const std::string& literal) {
                   return literal.ends_with('.') && key.starts_with(literal);
               });
    }
};

Literals literalsOfTheArcade() {
    Literals literals;
    for (const char* root : {"arcade", "games", "src/ui"}) {
        for (const auto& file : fs::recursive_directory_iterator(root)) {
            const std::string path = file.path().generic_string();
            const bool source = path.ends_with(".cpp") || path.ends_with(".hpp");
            if (source && path.find("/tests/") == std::string::npos) literals.scan(contentsOf(path));
        }
    }
    return literals;
}

TEST(Catalogues, TheCheckFindsEachKindOfMistake) {
    const Json english = parsed(R"({"a": "A", "b": "Hi {name}", "c": {"one": "1", "other": "{count}"}})");
    const Json polish = parsed(R"({"b": "Hej {imie}", "c": {"one": "1", "few": "{count}"}, "d": "D"})");
    EXPECT_EQ(compare(english, polish, "pl"),
              (Problems{"missing: a", "other arguments: b", "missing: c/many", "not in English: d"}));

    Literals literals;
    literals.scan(R"(tr("x.one"); hint("x.tip"); concat("x.level.", name))");
    EXPECT_EQ(literals.translated, Words{"x.one"});
    EXPECT_TRUE(literals.mention("x.tip.touch") && literals.mention("x.level.first"));
    EXPECT_FALSE(literals.mention("x.two"));
}

TEST(Catalogues, EveryLanguageHasEveryTextWithItsFormsAndArguments) {
    for (const fs::path& folder : translatedFolders()) {
        const Json english = catalogue(folder, "en");
        for (const auto& [language, forms] : formsOf) {
            EXPECT_EQ(compare(english, catalogue(folder, language), language), Problems())
                << folder << ' ' << language;
        }
    }
}

TEST(Catalogues, HoldWhatTheSourcesAskForAndNothingElse) {
    const Literals literals = literalsOfTheArcade();
    Words keys;
    Problems problems;
    for (const fs::path& folder : translatedFolders()) {
        const Json english = catalogue(folder, "en");
        for (const auto& member : english.members()) {
            if (!keys.insert(member.key).second)
                problems.push_back(concat("in two catalogues: ", member.key));
            if (!literals.mention(member.key)) problems.push_back(concat("unused: ", member.key));
        }
    }
    for (const std::string& key : literals.translated) {
        if (!keys.contains(key)) problems.push_back(concat("in no catalogue: ", key));
    }
    EXPECT_EQ(problems, Problems());
}

} // namespace
