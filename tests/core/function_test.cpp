#include <skiff/core/function.hpp>

#include <gtest/gtest.h>

#include <array>
#include <functional>
#include <memory>
#include <string>

namespace skiff {
namespace {

int twice(int number) {
    return 2 * number;
}

TEST(Function, CopiesHaveTheirOwnCaptures) {
    const Function<int()> small = [count = 0]() mutable { return ++count; };
    const Function<int()> large = [counts = std::array<int, 40>{}]() mutable { return ++counts.back(); };
    for (const Function<int()>* original : {&small, &large}) {
        EXPECT_EQ((*original)(), 1);
        Function<int()> copy;
        copy = *original;
        EXPECT_EQ(copy(), 2);
        EXPECT_EQ(copy(), 3);
        EXPECT_EQ((*original)(), 2);
    }
}

TEST(Function, ReleasesWhatItCaptured) {
    const auto token = std::make_shared<int>();
    Function<void()> first = [token] {};
    Function<void()> second = first;
    EXPECT_EQ(token.use_count(), 3);
    second = std::move(first);
    EXPECT_EQ(token.use_count(), 2);
    second = {};
    EXPECT_EQ(token.use_count(), 1);
}

TEST(Function, NullAndEmptyCallablesLeaveItEmpty) {
    EXPECT_FALSE(Function<int(int)>());
    EXPECT_FALSE(Function<int(int)>(static_cast<int (*)(int)>(nullptr)));
    EXPECT_FALSE(Function<int(int)>(std::function<int(int)>()));
    EXPECT_FALSE(Function<void(int)>(Function<int(int)>()));
    EXPECT_EQ(Function<int(int)>(twice)(4), 8);
    EXPECT_DEATH(Function<void()>()(), "An empty Function was called");
}

TEST(Function, PassesReferencesAndMoveOnlyValues) {
    const Function<std::size_t(std::string&, std::unique_ptr<char>)> append = [](auto& text, auto letter) {
        return (text += *letter).size();
    };
    std::string text = "a";
    EXPECT_EQ(append(text, std::make_unique<char>('b')), 2U);
    EXPECT_EQ(text, "ab");
    static_assert(!std::is_constructible_v<Function<void()>, int (*)(int)>);
    static_assert(!std::is_constructible_v<Function<std::string(int)>, int (*)(int)>);
}

} // namespace
} // namespace skiff
