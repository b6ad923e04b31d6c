#include "formats/fixtures.hpp"
#include "formats/source_text.hpp"

#include <skiff/core/random.hpp>
#include <skiff/core/strings.hpp>
#include <skiff/formats/json.hpp>
#include <skiff/formats/xml.hpp>

#include <array>
#include <bit>
#include <cmath>
#include <cstdio>

using namespace skiff;
using fixtures::repeated;

namespace {

std::string jsonError(const std::string& text) {
    return parseJson(text, "a.json").error().message;
}

std::string xmlError(const std::string& text) {
    return parseXml(text, "a.xml").error().message;
}

TEST(Json, ALargeObjectFindsEachKeyAfterParsingCopyingAndRemoving) {
    std::string text = "{";
    for (int i = 0; i < 500; ++i) text += concat("\"k", i, "\":", i, ',');
    Json object = *parseJson(text + R"("k7": -1})", "large.json");
    EXPECT_EQ(object["k7"].integer(), -1);
    object.remove("k3");
    EXPECT_EQ(object["k4"].integer(), 4);
    object.set("new", 1000);
    const Json copy = object;
    EXPECT_FALSE(copy.has("k3"));
    EXPECT_EQ(copy["k7"].integer(), -1);
    EXPECT_EQ(copy["new"].integer(), 1000);
    for (int i = 8; i < 500; ++i) EXPECT_EQ(copy[concat('k', i)].integer(), i);
}

} // namespace

TEST(Json, ReadsEveryKindOfValue) {
    const Json json = *parseJson(*fixtures::read(fixtures::folder + "json/values.json"), "");
    EXPECT_EQ(json["text"].text(), "a\né😀\\");
    EXPECT_EQ(json["numbers"], Json::array({0, -1.5e-7, 1e300, 0.1, 12345678901234567890.0}));
    EXPECT_EQ(json["nested"].toText(), R"({"yes":true,"no":false,"none":null,"empty":[[],{}]})");
}

TEST(Json, MissingAndMistypedValuesGiveTheFallback) {
    const Json json = Json::object({{"big", 1e300}, {"word", "7"}, {"none", nullptr}});
    EXPECT_EQ(json["a"][3]["b"].integer(9), 9);
    EXPECT_EQ(json["big"].integer(9), 9);
    EXPECT_EQ(json["big"].real(9), 9);
    EXPECT_EQ(json["word"].number(9), 9);
    EXPECT_TRUE(json.has("none"));
    EXPECT_FALSE(json.has("other"));
}

TEST(Json, IsBuiltInOrderAndCopiedDeeply) {
    Json json;
    json.set("b", 0.1F).set("a", true).edit("list").push(1).push("two");
    const Json copy = json;
    json.set("b", 2).remove("a");
    EXPECT_EQ(copy.toText(), R"({"b":0.1,"a":true,"list":[1,"two"]})");
    EXPECT_EQ(json.toText(1), "{\n \"b\": 2,\n \"list\": [\n  1,\n  \"two\"\n ]\n}");
    json = json["list"];
    EXPECT_EQ(json, Json::array({1, "two"}));
}

TEST(Json, WritesNothingThatSteersATerminalOrIsNotJson) {
    EXPECT_EQ(Json::array({"\x1b[2J\u009b\xff", NAN}).toText(), "[\"\\u001b[2J\\u009b\uFFFD\",null]");
}

TEST(Json, NumbersAreWrittenWithTheFewestDigits) {
    const std::pair<Json, std::string> cases[] = {{0.1, "0.1"},           {0.1F, "0.1"},
                                                  {-0.00025, "-0.00025"}, {1.5e-7, "1.5e-07"},
                                                  {1e300, "1e+300"},      {44.323F, "44.323"}};
    for (const auto& [number, text] : cases) EXPECT_EQ(trimmed(number.toText()), text);
}

TEST(Json, NumbersSurviveWritingAndAgreeWithTheCLibrary) {
    Random random(1);
    for (int i = 0; i < 20000; ++i) {
        const std::uint64_t high = random.next();
        const auto number = std::bit_cast<double>(high << 32 | random.next());
        if (!std::isfinite(number)) continue;
        const std::string written = Json(number).toText();
        ASSERT_EQ(parseJson(written, "")->number(), number) << written;
        if (std::fabs(number) < 1e-307 || std::fabs(number) > 1e307) continue;
        ASSERT_EQ(std::strtod(written.c_str(), nullptr), number) << written;
        std::array<char, 40> printed{};
        std::snprintf(printed.data(), printed.size(), "%.*e", i % 19, number);
        ASSERT_EQ(parseJson(printed.data(), "")->number(), std::strtod(printed.data(), nullptr))
            << printed.data();
        const float single = random.real(-1000, 1000);
        ASSERT_EQ(parseJson(Json(single).toText(), "")->real(), single);
    }
}

TEST(Json, ErrorsNameLineColumnAndCause) {
    EXPECT_EQ(jsonError("{\r\n \"é\": [1,]}"), "a.json:2:10: expected a JSON value");
    EXPECT_EQ(jsonError("{'a': 1}"), "a.json:1:2: expected a key in double quotes");
    EXPECT_EQ(jsonError("[1, 2"), "a.json:1:6: the file ends too early");
    EXPECT_EQ(jsonError("1 2"), "a.json:1:3: unexpected text after the JSON value");
    EXPECT_EQ(jsonError(R"("C:\maps")"), R"(a.json:1:4: unknown escape; write a backslash as \\)");
    EXPECT_TRUE(jsonError("[\"a\n\"]").starts_with("a.json:1:4: the text has no closing quote"));
    for (const char* half : {R"("\ud83d")", R"("\ude00")", R"({"\ude00": 1})"})
        EXPECT_TRUE(jsonError(half).ends_with("holds half a character")) << jsonError(half);
    EXPECT_TRUE(jsonError("[1e999]").ends_with("the number is too large"));
    EXPECT_TRUE(jsonError(std::string("[1]\0[2]", 7)).starts_with("a.json:1:4: "));
}

TEST(Json, RefusesInputPastItsLimits) {
    EXPECT_EQ(jsonError(repeated("[", 64) + repeated("]", 64)), "");
    EXPECT_EQ(jsonError(repeated("[", 100000)), "a.json:1:66: nested more than 64 levels deep");
    EXPECT_TRUE(jsonError("[" + repeated("[],", 1000000)).ends_with("more than 4 million values"));
    EXPECT_EQ(jsonError(std::string(33 << 20, ' ')), "a.json: the file is larger than 32 MB");
}

TEST(Xml, KeepsAttributesTextAndLines) {
    const XmlElement root = *parseXml(*fixtures::read(fixtures::folder + "xml/tree.xml"), "");
    EXPECT_EQ(root.attribute("b"), "1 < 2");
    EXPECT_EQ(root.attribute("z", "none"), "none");
    ASSERT_EQ(root.children.size(), 2);
    EXPECT_EQ(root.child("d")->text, "  text é<raw>");
    EXPECT_EQ(root.child("e")->line, 6);
    EXPECT_EQ(parseXml("<?xml version='1.0' encoding='latin1'?><a>caf\xe9</a>", "")->text, "café");
}

TEST(Xml, ErrorsNameLineColumnAndCause) {
    EXPECT_EQ(xmlError("<a>\n<b></c></a>"), "a.xml:2:6: bad XML: Start-end tags mismatch");
    EXPECT_EQ(xmlError(""), "a.xml:1:1: the file has no XML element");
    EXPECT_EQ(xmlError("<?xml version='1.0' encoding='runes'?><a>"),
              "a.xml:1:41: bad XML: Start-end tags mismatch "
              "(a.xml:1: the encoding \"runes\" is not known. Save the file as UTF-8)");
}

TEST(Xml, RefusesDeepNestingAndTooManyTags) {
    EXPECT_EQ(xmlError(repeated("<a>", 400000) + repeated("</a>", 400000)),
              "a.xml:1:196: nested more than 64 levels deep");
    EXPECT_TRUE(
        xmlError("<a" + repeated(" b=''", 1000000) + "/>").ends_with("a million tags and attributes"));
    EXPECT_EQ(xmlError(repeated("<a>", 64) + repeated("<b/>", 100) + repeated("</a>", 64)), "");
    EXPECT_TRUE(xmlError("<a>" + repeated("<b/>", 1000001)).ends_with("a million tags and attributes"));
}

TEST(Paths, AreResolvedAgainstTheFileThatNamesThem) {
    EXPECT_EQ(detail::resolvePath("a/b/c.tmx", "..\\art\\./x.png"), "a/art/x.png");
    EXPECT_EQ(detail::resolvePath("a/c.tmx", "../../../x.png"), "../../x.png");
    EXPECT_EQ(detail::resolvePath("./c.tmx", "../x.png"), "./../x.png");
    EXPECT_EQ(detail::resolvePath("a/c.tmx", "/x.png"), "/x.png");
}
