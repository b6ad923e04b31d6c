skiff_sources(rules_sources rules)
add_library(platformer_rules STATIC ${rules_sources})
target_include_directories(platformer_rules PUBLIC ..)
target_link_libraries(platformer_rules PUBLIC Skiff::Core)

skiff_sources(scene_sources scenes)
add_library(platformer_scenes STATIC ${scene_sources})
# A site with no relay downloads none of the live race.
if(EMSCRIPTEN AND NOT SKIFF_RELAY AND NOT SKIFF_WEB_QUICK)
  target_sources(platformer_scenes PRIVATE race/no_offer.cpp)
else()
  target_sources(platformer_scenes PRIVATE race/offer.cpp race/race.cpp race/race_screen.cpp)
  target_link_libraries(platformer_scenes PUBLIC Skiff::Net)
endif()
target_link_libraries(platformer_scenes PUBLIC platformer_rules game_kit)
kit_list_sounds(platformer_scenes platformer)

if(NOT EMSCRIPTEN)
  add_library(platformer_runs STATIC cli/files.cpp cli/moves.cpp cli/route.cpp)
  target_link_libraries(platformer_runs PUBLIC platformer_rules)

  find_package(CLI11 REQUIRED)
  add_executable(skiff-platformer cli/main.cpp)
  target_link_libraries(skiff-platformer PRIVATE platformer_runs CLI11::CLI11)
  # Optimising the argument parser would only slow the build.
  target_compile_options(skiff-platformer PRIVATE -O0)
endif()

skiff_add_tests(platformer_rules_tests FOLDERS tests/rules LINK platformer_runs)
skiff_add_tests(platformer_scene_tests FOLDERS tests/scenes LINK platformer_scenes platformer_runs game_testing)

skiff_add_fuzzer(platformer-ghost SOURCE fuzz/ghost.cpp LINK platformer_rules SEEDS fuzz/seeds/ghost)
skiff_add_fuzzer(platformer-level SOURCE fuzz/level.cpp LINK platformer_rules SEEDS fuzz/seeds/level)
skiff_add_fuzzer(platformer-run SOURCE fuzz/run.cpp LINK platformer_runs SEEDS tests/runs)
