#include "core/letters.hpp"
#include "platform/unicode.hpp"
#include "render/text_layout.hpp"

#include <skiff/core/strings.hpp>

#include <gtest/gtest.h>

namespace skiff::detail {
namespace {

/// Each character that shows is 1 wide.
struct CountingMeasurer final : TextMeasurer {
    float width(std::string_view text) override {
        bytesMeasured += text.size();
        float count = 0;
        while (!text.empty()) count += isInvisible(popCodePoint(text)) ? 0.0F : 1.0F;
        return count;
    }
    std::string_view breaks(std::string_view paragraph) override {
        return found = platform::findBreaks(paragraph);
    }

    std::string found;
    std::size_t bytesMeasured = 0;
};

std::string linesOf(std::string_view text, float width, int maxLines = 0) {
    CountingMeasurer measurer;
    TextLayout layout;
    layout.arrange(text, {.wrapWidth = width, .maxLines = maxLines}, false, measurer);
    std::string lines;
    for (const TextLayout::Line& line : layout.lines()) lines += concat(line.text, line.ending, '|');
    return lines;
}

TEST(LineBreaks, FallBetweenIdeographsButNotBeforeAClosingMarkOrAfterAnOpeningOne) {
    EXPECT_EQ(linesOf("A 一二三四一", 4), "A 一二|三四一|");
    EXPECT_EQ(linesOf("一二三四。", 4), "一二三|四。|");
    EXPECT_EQ(linesOf("これは「本」です", 4), "これは|「本」で|す|");
}

TEST(LineBreaks, LeaveEmojiSequencesFlagsAndAccentsWhole) {
    const std::string astronaut = "\U0001f469\u200d\U0001f680";
    const std::string thumb = "\U0001f44d\U0001f3fd";
    const std::string flag = "\U0001f1f5\U0001f1f1";
    for (const std::string& whole : {astronaut, thumb, flag, std::string("e\u0301")}) {
        EXPECT_EQ(linesOf(whole + whole, 3), concat(whole, '|', whole, '|'));
        EXPECT_EQ(linesOf(whole + whole, 1), concat(whole, '|', whole, '|'));
    }
}

TEST(LineBreaks, FollowSpacesAndHyphensAndDivideOnlyWordsThatAreTooLong) {
    EXPECT_EQ(linesOf("one two   three", 7), "one two|three|");
    EXPECT_EQ(linesOf("a well-known cat", 8), "a well-|known|cat|");
    EXPECT_EQ(linesOf("a 10\u00a0km", 5), "a|10\u00a0km|");
    EXPECT_EQ(linesOf("dit oui !", 8), "dit|oui !|");
    EXPECT_EQ(linesOf("a abcdefgh", 3), "a|abc|def|gh|");
    EXPECT_EQ(linesOf("a Ein\u00adstel\u00adlung", 9), "a Ein\u00ad-|stel\u00adlung|");
    EXPECT_EQ(linesOf("\xff\xf0 \x80\x80", 2), "\xff\xf0|\x80\x80|");
}

TEST(LineBreaks, AreForcedByEachKindOfLineEnd) {
    EXPECT_EQ(linesOf("a\r\nb\rc\n\nd \r\n", 0), "a|b|c||d ||");
}

TEST(LineBreaks, EndInAnEllipsisWhereLinesRunOut) {
    EXPECT_EQ(linesOf("one two three", 6, 1), "one t…|");
    EXPECT_EQ(linesOf("one\ntwo", 0, 1), "one…|");
    EXPECT_EQ(linesOf("one two", 3, 2), "one|two|");
    EXPECT_EQ(linesOf("a\U0001f1f5\U0001f1f1bc", 3, 1), "a…|");
}

TEST(LineBreaks, MeasureInStepWithTheLengthOfAnEndlessWord) {
    for (const float width : {20.0F, 5'000.0F}) {
        CountingMeasurer measurer;
        TextLayout layout;
        const std::string word(20'000, 'a');
        layout.arrange(word, {.wrapWidth = width}, false, measurer);
        EXPECT_EQ(static_cast<float>(layout.lines().size()), 20'000 / width);
        EXPECT_LT(measurer.bytesMeasured, 30 * word.size());
    }
}

TEST(Direction, IsThatOfTheFirstLetterWhateverEmojiOrNumbersComeBefore) {
    for (const char* lead :
         {"", "\U0001f600 ", "\u2b50\ufe0f", "\U0001f1ee\U0001f1f7", "12 ", "١٢ ", "「", "！"}) {
        for (const char* word : {"سلام a", "שלום", "\U0001e900"})
            EXPECT_TRUE(startsRightToLeft(concat(lead, word))) << lead;
        for (const char* word : {"a سلام", "Яب", "一ب", "한ب", "\U00020000ب", ""})
            EXPECT_FALSE(startsRightToLeft(concat(lead, word))) << lead << word;
    }
}

} // namespace
} // namespace skiff::detail
