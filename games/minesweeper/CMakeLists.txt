skiff_sources(rules_sources rules)
add_library(minesweeper_rules STATIC ${rules_sources})
target_include_directories(minesweeper_rules PUBLIC ..)
target_link_libraries(minesweeper_rules PUBLIC Skiff::Core)

if(NOT EMSCRIPTEN)
  find_package(CLI11 REQUIRED)
  skiff_sources(cli_sources cli)
  add_executable(skiff-mines ${cli_sources})
  target_link_libraries(skiff-mines PRIVATE minesweeper_rules CLI11::CLI11)
  # Parsing arguments takes no time, but optimising the parser takes most of this program's build.
  set_source_files_properties(cli/main.cpp PROPERTIES COMPILE_OPTIONS -O0)
endif()

skiff_add_tests(minesweeper_rules_tests FOLDERS tests/rules LINK minesweeper_rules)

foreach(format position mbf link)
  skiff_add_fuzzer(mines-${format} SOURCE fuzz/${format}.cpp LINK minesweeper_rules SEEDS fuzz/seeds/${format})
endforeach()
skiff_add_fuzzer(mines-save SOURCE fuzz/save.cpp LINK minesweeper_rules SEEDS tests/fixtures)

skiff_sources(scene_sources scenes)
add_library(minesweeper_scenes STATIC ${scene_sources})
target_link_libraries(minesweeper_scenes PUBLIC minesweeper_rules Skiff::Skiff game_kit)
kit_list_sounds(minesweeper_scenes minesweeper)

skiff_add_tests(minesweeper_scene_tests FOLDERS tests/scenes LINK minesweeper_scenes game_testing)
