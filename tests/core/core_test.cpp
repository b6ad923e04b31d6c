#include "core/report.hpp"
#include "core/sort.hpp"
#include "core/transform.hpp"

#include <skiff/core/bytes.hpp>
#include <skiff/core/color.hpp>
#include <skiff/core/ease.hpp>
#include <skiff/core/hasher.hpp>
#include <skiff/core/history.hpp>
#include <skiff/core/math.hpp>
#include <skiff/core/result.hpp>
#include <skiff/core/strings.hpp>
#include <skiff/core/time.hpp>

#include <gtest/gtest.h>
#ifndef _WIN32
#include <rapidcheck.h>
#endif

#include <algorithm>
#include <array>
#include <cmath>

namespace skiff {
namespace {

TEST(Sort, AgreesWithTheLibraryInAnyOrder) {
    Random random(1);
    for (const int count : {0, 1, 2, 7, 33, 34, 100, 5001}) {
        std::vector<int> items(static_cast<std::size_t>(count));
        for (int& item : items) item = random.between(0, count);
        std::vector<int> expected = items;
        std::ranges::sort(expected);
        for (int round = 0; round < 2; ++round) {
            detail::sortItems(items, std::less());
            EXPECT_EQ(items, expected);
            std::ranges::reverse(items);
        }
    }
}

TEST(Math, PortableFunctionsAgreeWithTheCLibrary) {
    for (int step = -4000; step <= 4000; ++step) {
        const float x = static_cast<float>(step) * 0.0173F;
        ASSERT_NEAR(sin(radians(x)), std::sin(double{x}), 1e-7) << x;
        ASSERT_NEAR(cos(radians(x)), std::cos(double{x}), 1e-7) << x;
        const Vec2 v{std::cos(x) * 3, std::sin(x) * 7};
        ASSERT_NEAR(angleOf(v).radians(), std::atan2(double{v.y}, double{v.x}), 3e-7) << x;
        const float base = std::fabs(x) + 0.01F;
        ASSERT_NEAR(power(base, x / 20) / std::pow(double{base}, double{x / 20}), 1, 3e-7) << x;
    }
}

TEST(Math, SeedsAndFunctionsKeepTheirBitsInEveryRelease) {
    Random random(2024);
    Hasher hasher;
    for (int i = 0; i < 1000; ++i) {
        const float x = random.real(-50, 50);
        const int whole = random.between(-5, 1000);
        hasher.add(x, whole, sin(radians(x)), cos(radians(x)), angleOf({x, 3}).radians(), power(2, x / 10));
    }
    EXPECT_EQ(hasher.value(), 6426670667357042600U);
}

TEST(Random, BetweenReachesBothEndsEvenly) {
    Random random(1);
    std::array<int, 5> counts{};
    for (int i = 0; i < 50000; ++i) ++counts.at(static_cast<std::size_t>(random.between(-2, 2) + 2));
    for (const int count : counts) EXPECT_NEAR(count, 10000, 400);
    EXPECT_EQ(random.below(0), 0);
    EXPECT_EQ(random.between(7, 7), 7);
}

TEST(Ease, EveryCurveRunsFromZeroToOneWithoutAJump) {
    for (int curve = Ease::Linear; curve <= Ease::ElasticInOut; ++curve) {
        const Ease ease(static_cast<Ease::Curve>(curve));
        EXPECT_EQ(ease(0), 0);
        EXPECT_EQ(ease(1), 1);
        for (int step = 0; step < 1000; ++step) {
            const float t = static_cast<float>(step) / 1000;
            ASSERT_NEAR(ease(t), ease(t + 0.001F), 0.05F) << curve << " at " << t;
        }
    }
}

TEST(Ease, MatchesPennersFormulas) {
    EXPECT_FLOAT_EQ(Ease(Ease::QuadIn)(0.5F), 0.25F);
    EXPECT_FLOAT_EQ(Ease(Ease::CubicOut)(0.5F), 0.875F);
    EXPECT_FLOAT_EQ(Ease(Ease::QuartInOut)(0.25F), 0.03125F);
    EXPECT_NEAR(Ease(Ease::BackOut)(0.5F), 1.0876975F, 1e-6F);
    EXPECT_NEAR(Ease(Ease::BounceOut)(0.5F), 0.765625F, 1e-6F);
    const double tau = 2 * std::acos(-1.0);
    for (const float amplitude : {1.0F, 2.5F}) {
        for (const float period : {0.3F, 1.0F}) {
            const double shift = period / tau * std::asin(1 / amplitude);
            EXPECT_NEAR(Ease(Ease::ElasticOut, amplitude, period)(0.2F),
                        amplitude * 0.25 * std::sin((0.2 - shift) * tau / period) + 1, 1e-5);
        }
    }
}

TEST(Geometry, ShapesThatOnlyTouchDoNotOverlap) {
    const Rect box{0, 0, 10, 10};
    EXPECT_FALSE(overlap(box, Rect{10, 0, 5, 5}));
    EXPECT_TRUE(overlap(box, Rect{9.5F, 9.5F, 5, 5}));
    EXPECT_FALSE(overlap(box, Circle{{13, 14}, 5}));
    EXPECT_TRUE(overlap(box, Circle{{13, 14}, 5.1F}));
    EXPECT_TRUE(overlap(box, Circle{{5, 5}, 1}));
    EXPECT_FALSE(overlap(Circle{{0, 0}, 2}, Circle{{3, 4}, 3}));
}

TEST(Geometry, ATransformTimesItsInverseChangesNothing) {
    const detail::Transform transform{{2, 1}, {-1, 3}, {40, -7}};
    const Vec2 back = (transform.inverse() * transform)(Vec2{5, 9});
    EXPECT_NEAR(back.x, 5, 1e-4F);
    EXPECT_NEAR(back.y, 9, 1e-4F);
    EXPECT_EQ(transform(Rect{0, 0, 1, 1}), (Rect{39, -7, 3, 4}));
}

TEST(Time, DurationsRoundToTicks) {
    EXPECT_EQ(toTicks(150ms), 9);
    EXPECT_EQ(toTicks(8ms), 0);
    EXPECT_EQ(toTicks(9ms), 1);
    EXPECT_EQ(toTicks(-1s), 0);
}

TEST(Strings, NumbersAreWrittenPlainly) {
    EXPECT_EQ(concat("a", 'b', -12, ' ', 0.5, ' ', 2.0F, ' ', INT64_MIN), "ab-12 0.5 2 -9223372036854775808");
    EXPECT_EQ(fixed(3.14159, 2), "3.14");
    EXPECT_EQ(fixed(7, 0, 3), "007");
    EXPECT_EQ(fixed(-0.001, 1), "0.0");
    EXPECT_EQ(fixed(0.05, 3), "0.050");
    EXPECT_EQ(fixed(1e20, 1), "100000000000000000000.0");
}

TEST(Strings, ParseIntegerRefusesWhatIsNoNumberOrTooLarge) {
    for (const char* text : {"", "-", "1.5", "12a", " 1", "9223372036854775808"})
        EXPECT_FALSE(parseInteger(text));
#ifndef _WIN32
    EXPECT_TRUE(rc::check(
        [](std::int64_t number) { RC_ASSERT(parseInteger(concat(number)).value_or(~number) == number); }));
#endif
}

TEST(Strings, HexKeepsTheLastDigitsAndOnlyAsciiIsLowered) {
    EXPECT_EQ(toHex(0xfedcba9876543210), "fedcba9876543210");
    EXPECT_EQ(toHex(0xabc, 2), "bc");
    EXPECT_EQ(toHex(10, 4), "000a");
    EXPECT_EQ(asciiLowerCase("@AZ[É"), "@az[É");
}

TEST(Strings, TextFilesDecodeHoweverTheyWereSaved) {
    using namespace std::string_view_literals;
    EXPECT_EQ(decodeText("\xef\xbb\xbf"
                         "caf\xc3\xa9\r\nb\rc"),
              "café\nb\nc");
    EXPECT_EQ(decodeText("\xff\xfe"
                         "a\0\r\0\n\0\x3d\xd8\x00\xde"sv),
              "a\n😀");
    EXPECT_EQ(decodeText("\xfe\xff\0a\x04\x21"sv), "aС");
    EXPECT_EQ(decodeTextFile("a \ufffd of its own", "f").warning, "");
}

TEST(Strings, OneBadByteCostsOneLetterAndIsNamed) {
    using namespace std::string_view_literals;
    const DecodedText file = decodeTextFile("Склад\r\ncaf\xe9 é", "a.txt");
    EXPECT_EQ(file.text, "Склад\ncaf\ufffd é");
    EXPECT_EQ(file.warning, "a.txt:2: some bytes are not valid utf-8. Save the file as UTF-8");

    const DecodedText wide = decodeTextFile("\xff\xfe"
                                            "a\0\x3d\xd8z\0!"sv,
                                            "b.txt");
    EXPECT_EQ(wide.text, "a\ufffdz\ufffd");
    EXPECT_TRUE(wide.warning.starts_with("b.txt:1: some bytes are not valid utf-16le"));
    EXPECT_NE(decodeTextFile("a\0b\0"sv, "c.txt").warning.find("UTF-16 with no byte order mark"),
              std::string::npos);
}

TEST(Strings, AnXmlDeclarationGivesTheEncodingUnlessAMarkDoes) {
    const auto xml = [](std::string_view encoding, std::string_view body) {
        return concat("<?xml version='1.0' encoding='", encoding, "'?>", body);
    };
    const auto decoded = [](const std::string& bytes) {
        const DecodedText file = decodeTextFile(bytes, "a.xml");
        EXPECT_EQ(file.warning, "");
        EXPECT_EQ(decodeText(file.text), file.text);
        return file.text;
    };
    EXPECT_EQ(decoded(xml("Windows-1251", "\xd1\xea\xeb\xe0\xe4")), xml("UTF-8", "Склад"));
    // These bytes are valid UTF-8 too.
    EXPECT_EQ(decoded(xml("windows-1252", "CAF\xc9\x85")), xml("UTF-8", "CAFÉ…"));
    EXPECT_EQ(decoded(xml("ISO-8859-1", "\x80\xe9")), xml("UTF-8", "€é"));
    EXPECT_EQ(decoded(xml("Shift_JIS", "\x91\x71\x8c\xc9")), xml("UTF-8", "倉庫"));
    EXPECT_EQ(decoded(xml("UTF-16", "é")), xml("UTF-8", "é"));
    EXPECT_EQ(decoded("\xef\xbb\xbf" + xml("windows-1251", "é")), xml("UTF-8", "é"));

    const DecodedText unknown = decodeTextFile(xml("runes", "<a/>"), "a.xml");
    EXPECT_TRUE(unknown.text.ends_with("<a/>"));
    EXPECT_TRUE(unknown.warning.starts_with("a.xml:1: the encoding \"runes\" is not known"));
}

TEST(Strings, PrintableDisarmsTerminalEscapes) {
    EXPECT_EQ(printable("\x1b[2Jé\xff"), "\\x1b[2Jé\ufffd");
    std::string override;
    appendCodePoint(override, 0x202e);
    EXPECT_EQ(printable(override), "\\u202e");
}

#ifndef _WIN32
TEST(Bytes, WhatIsWrittenIsReadBack) {
    EXPECT_TRUE(rc::check([](std::uint64_t whole, const std::string& text) {
        ByteWriter out;
        out.whole(whole);
        out.text(text);
        const std::string bytes = decodeBase64(encodeBase64(out.bytes())).value_or("");
        ByteReader in(bytes);
        RC_ASSERT(in.whole() == whole);
        RC_ASSERT(std::string(in.text()) == text);
        RC_ASSERT(!in.failed() && in.rest().empty());
    }));
}
#endif

TEST(Bytes, ReadingPastTheEndFails) {
    ByteReader in("\x05"
                  "abc");
    EXPECT_EQ(in.text(), "");
    EXPECT_TRUE(in.failed());
    EXPECT_FALSE(decodeBase64("ab*d"));
    EXPECT_EQ(decodeBase64("aGk=\n"), "hi");
}

TEST(History, ANewStepForgetsWhatCouldBeRedone) {
    History<int> history;
    history.push(1);
    history.push(2);
    EXPECT_EQ(*history.undo(), 2);
    EXPECT_EQ(*history.redo(), 2);
    history.undo();
    history.push(3);
    EXPECT_EQ(history.redo(), nullptr);
    EXPECT_EQ(history.done().back(), 3);
    EXPECT_EQ(history.done().size(), 2U);
}

TEST(Result, UsingAFailureEndsTheProgramWithItsMessage) {
    Result<int> failed = Error{"a.txt:3: no good"};
    EXPECT_DEATH((void)*failed, "a.txt:3: no good");
}

TEST(Report, AnUnknownNameComesWithTheNearest) {
    EXPECT_EQ(detail::unknownName("frame", "clsoed", {"flag", "closed", "mine"}),
              "no frame named \"clsoed\"; the nearest is \"closed\"");
}

} // namespace
} // namespace skiff
