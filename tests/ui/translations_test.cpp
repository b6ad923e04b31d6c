#include "platform/unicode.hpp"
#include "ui/languages.hpp"
#include "ui/sandbox.hpp"

#include <skiff/core/file.hpp>
#include <skiff/formats/json.hpp>

namespace skiff::test {
namespace {

Translations& loaded(Sandbox& game) {
    game.translations().offer({"en", "ru", "ar"});
    game.translations().load("lang");
    game.advance(2);
    return game.translations();
}

TEST(Plurals, MatchAllOfCldrsSamplesOfWholeNumbers) {
    const Result<std::string> file = readFile("node_modules/cldr-core/supplemental/plurals.json");
    ASSERT_TRUE(file) << "Run npm ci";
    const Json data = *parseJson(*file, "plurals.json");
    int checked = 0;
    for (const auto& [language, rules] : data["supplemental"]["plurals-type-cardinal"].members()) {
        for (const auto& [name, rule] : rules.members()) {
            // Such as "n = 1 @integer 0, 2~16, 1c6, … @decimal 0.0".
            const std::vector<std::string_view> parts = split(rule.text(), '@');
            if (language == "und" || !parts.at(1).starts_with("integer")) continue;
            for (const std::string_view sample : split(parts[1].substr(7), ',')) {
                const std::vector<std::string_view> ends = split(trimmed(sample), '~');
                const std::int64_t last = parseInteger(ends.back()).value_or(-1);
                for (std::int64_t count = parseInteger(ends[0]).value_or(0); count <= last;
                     ++count, ++checked) {
                    ASSERT_EQ("pluralRule-count-" +
                                  platform::pluralForm(language, static_cast<std::uint32_t>(count)),
                              name)
                        << language << ' ' << count;
                }
            }
        }
    }
    EXPECT_GT(checked, 5000);
}

TEST(Languages, GoByTheirRegionOrScriptWhereThatMatters) {
    EXPECT_EQ(platform::pluralForm("pt_BR", 0), "one");
    EXPECT_EQ(platform::pluralForm("pt_PT", 0), "other");
    EXPECT_EQ(platform::pluralForm("sr-Latn-RS", 22), "few");
    EXPECT_EQ(platform::pluralForm("pirate", 1), "one");
    for (const char* tag : {"ar", "fa-IR", "ckb", "pa_Arab", "yi"})
        EXPECT_TRUE(detail::readsRightToLeft(tag)) << tag;
    for (const char* tag : {"", "en", "pa", "sd-Deva", "arn"})
        EXPECT_FALSE(detail::readsRightToLeft(tag)) << tag;
}

TEST(Translations, FallBackAndWarnOnceWhereATextIsEmptyAGroupOrLacksItsPluralForm) {
    Sandbox game("pl");
    Translations& texts = game.translations();
    texts.offer({"en", "pl"});
    texts.load("gaps");
    game.advance(2);
    for (int again = 0; again < 2; ++again) {
        EXPECT_EQ(texts.text("quit"), "Quit");
        EXPECT_EQ(texts.text("menu"), "Menu");
        EXPECT_EQ(texts.text("lives", {{"count", 5}}), "5 lives");
        EXPECT_EQ(texts.text("coins", {{"count", 2}}), "monety: 2");
    }
    EXPECT_EQ(texts.text("menu.more.help"), "Pomoc");
    EXPECT_TRUE(texts.has("menu.play"));
    EXPECT_EQ(texts.text("lives", {{"count", "7000000002"}}), "7000000002 życia");
    EXPECT_EQ(texts.markup("greeting", {{"name", "[b]"}}), Markup("Hello, [b][[b][/b]!"));
    EXPECT_EQ(game.warnings(),
              (std::vector<std::string>{"gaps/pl.json: \"quit\" is empty",
                                        "gaps/pl.json: \"menu\" is neither a text nor plural forms",
                                        "gaps/pl.json: \"lives\" lacks the plural form \"many\"",
                                        "gaps/pl.json: \"coins\" lacks the plural form \"few\""}));
}

TEST(Translations, FollowTheSystemAndLoadNoOtherLanguageButEnglish) {
    Sandbox game("ru-RU");
    const Translations& texts = loaded(game);
    EXPECT_EQ(texts.language(), "ru");
    EXPECT_EQ(texts.text("moves", {{"count", 22}}), "22 хода");
    EXPECT_EQ(texts.text("moves", {{"count", -1}}), "-1 ход");
    EXPECT_EQ(texts.text("englishOnly", {{"count", 21}}), "21 apples");
    EXPECT_FALSE(game.scene().assets().has("lang/ar.json"));
}

TEST(Translations, ChangeOnceTheChosenLanguageHasLoaded) {
    Sandbox game("de");
    Translations& texts = loaded(game);
    EXPECT_EQ(texts.language(), "en");
    std::string greeting;
    texts.changed().on(game.scene(), [&] { greeting = texts.text("hello", {{"name", "A"}}); });
    texts.choose("ar");
    game.advance(2);
    EXPECT_EQ(greeting, "مرحبًا A!");
    EXPECT_TRUE(texts.rightToLeft());
    EXPECT_TRUE(
        std::ranges::any_of(game.seen().requests, [](const auto& seen) { return seen.data == "rtl"; }));
}

TEST(Translations, StayAsTheyAreIfACatalogueCannotBeLoaded) {
    Sandbox game;
    Translations& texts = loaded(game);
    texts.load("more");
    texts.choose("ru");
    game.advance(3);
    EXPECT_EQ(texts.language(), "en");
    EXPECT_EQ(texts.text("shared"), "second folder");
}

TEST(Translations, LeaveBracesInArgumentsAloneAndReportUnknownKeys) {
    Sandbox game;
    const Translations& texts = loaded(game);
    EXPECT_EQ(texts.text("hello", {{"name", "{count}"}, {"count", 1}}), "Hello, {count}!");
    EXPECT_EQ(texts.text("hello"), "Hello, {name}!");
    EXPECT_EQ(texts.text("helo"), "helo");
    ASSERT_EQ(game.warnings().size(), 1);
    EXPECT_NE(game.warnings()[0].find("\"hello\""), std::string::npos);
    EXPECT_EQ(texts.controlName(Key::PageDown), "Page Down");
    EXPECT_EQ(texts.controlName(Key::Digit7), "7");
}

} // namespace
} // namespace skiff::test
