#include <skiff/core/job.hpp>

#include <gtest/gtest.h>

#include <memory>

namespace skiff {
namespace {

Job<int> sumUpTo(int last, Budget* budget) {
    int sum = 0;
    for (int number = 1; number <= last; ++number) {
        sum += number;
        co_await budget->spend(10);
    }
    co_return sum;
}

Job<int> twoSums(Budget* budget) {
    const int first = co_await sumUpTo(4, budget);
    const int second = co_await sumUpTo(6, budget);
    co_return first + second;
}

Job<> holdForever([[maybe_unused]] std::shared_ptr<int> held) {
    while (true) co_await breathe;
}

Job<> awaitHolder(std::shared_ptr<int> held) {
    co_await holdForever(std::move(held));
}

TEST(Job, GivesTheSameResultAtOnceAndInSlices) {
    Budget budget;
    Job<int> job = twoSums(&budget);
    EXPECT_EQ(budget.spent(), 0);
    for (const int spent : {30, 60, 90}) {
        EXPECT_FALSE(budget.run(job, 25));
        EXPECT_EQ(budget.spent(), spent);
    }
    EXPECT_TRUE(budget.run(job, 25));
    EXPECT_EQ(job.result(), 31);
    EXPECT_EQ(twoSums(&budget).finish(), 31);
}

TEST(Job, DestroyingItCancelsTheJobThatItAwaits) {
    const auto held = std::make_shared<int>();
    {
        Job<> job = awaitHolder(held);
        for (int turn = 0; turn < 5; ++turn) EXPECT_TRUE(job.resume());
        EXPECT_EQ(held.use_count(), 2);
    }
    EXPECT_EQ(held.use_count(), 1);
}

} // namespace
} // namespace skiff
