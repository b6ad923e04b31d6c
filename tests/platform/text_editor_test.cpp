#include "platform/sdl/text_editor.hpp"

#include <gtest/gtest.h>

namespace skiff::platform {
namespace {

TEST(TextEditor, MovesAndDeletesByWholeGraphemes) {
    for (const std::string whole :
         {"e\u0301", "\U0001f469\u200d\U0001f680", "\U0001f1f5\U0001f1f1", "\u1112\u1161\u11ab"}) {
        TextEditor editor;
        editor.start(whole + whole + whole, {});
        editor.press(Key::Left, false);
        EXPECT_EQ(editor.state().code, 2 * std::ssize(whole));
        editor.press(Key::Backspace, false);
        editor.press(Key::Delete, false);
        EXPECT_EQ(editor.text(), whole);
    }
}

TEST(TextEditor, MovesByWordsInTheDirectionOfTheFirstLetter) {
    TextEditor editor;
    editor.start("one two  ", {});
    editor.press(Key::Left, true);
    EXPECT_EQ(editor.state().code, 4);
    editor.press(Key::Right, true);
    EXPECT_EQ(editor.state().code, 7);
    editor.start("一二三", {});
    editor.press(Key::Backspace, true);
    EXPECT_EQ(editor.text(), "一二");
    editor.start("\U0001f1ee\U0001f1f7 بت", {});
    editor.press(Key::Right, false);
    EXPECT_EQ(editor.state().code, 11);
}

} // namespace
} // namespace skiff::platform
