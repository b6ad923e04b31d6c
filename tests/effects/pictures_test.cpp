#include "effects/picture_cases.hpp"
#include "platform/gl_dialects.hpp"
#include "support/environment.hpp"
#include "support/scenes.hpp"

namespace skiff {
namespace {

TEST(Pictures, EveryCaseShowsItsColoursInEachDialectOfGl) {
    for (const char* dialect : glDialectsHere) {
        const ScopedVariable chosen("SKIFF_GL", dialect);
        TestGame game(testConfig({64, 64}), makeScene<pictures::CaseScene>(+[](Scene&) {}),
                      {.assets = "tests/effects/assets", .drawing = true});
        for (const pictures::Case& each : pictures::allCases()) {
            game.scene().start<pictures::CaseScene>(each.build);
            for (int tick = 0; tick <= pictures::ticksToShow; ++tick) {
                game.advance();
                game.draw();
            }
            const Grid<Color> picture = game.screenshot();
            for (const auto& [at, color, tolerance] : each.samples) {
                const Color seen = picture[at];
                EXPECT_LE(std::max({std::abs(seen.r - color.r), std::abs(seen.g - color.g),
                                    std::abs(seen.b - color.b)}),
                          tolerance)
                    << dialect << ": " << each.name << ": " << toVec2(at) << " is " << seen << ", not "
                    << color;
            }
            game.advance(1s);
        }
        EXPECT_EQ(game.warnings(), std::vector<std::string>());
    }
}

} // namespace
} // namespace skiff
