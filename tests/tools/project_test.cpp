#include "project/project.hpp"

#include <gtest/gtest.h>

using namespace skiff;
using namespace skiff::tools;

namespace {

std::string idOfNewGame(const fs::path& folder) {
    newProject(folder, "");
    const std::string header = must(readFile(folder / "game.hpp"));
    return std::string(split(std::string_view(header).substr(header.find(".id = ")), '"').at(1));
}

} // namespace

TEST(NewProject, GamesOfOneNameGetDifferentIdsAndKeepTheNameForTheirTarget) {
    const ScratchFolder scratch;
    const std::string first = idOfNewGame(scratch / "a/My Starter");
    EXPECT_NE(first, idOfNewGame(scratch / "b/My Starter"));
    EXPECT_TRUE(first.starts_with("my-starter-")) << first;
    EXPECT_EQ(first.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-"), std::string::npos) << first;
    const std::string project = must(readFile(scratch / "a/My Starter/CMakeLists.txt"));
    EXPECT_NE(project.find("skiff_add_game(my-starter SOURCES"), std::string::npos);
}
