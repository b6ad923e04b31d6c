skiff_sources(rules_sources rules)
add_library(sokoban_rules STATIC ${rules_sources})
target_include_directories(sokoban_rules PUBLIC ..)
target_link_libraries(sokoban_rules PUBLIC Skiff::Core)

skiff_sources(scenes_sources scenes)
add_library(sokoban_scenes STATIC ${scenes_sources})
target_link_libraries(sokoban_scenes PUBLIC sokoban_rules game_kit)
kit_list_sounds(sokoban_scenes sokoban)

skiff_add_tests(sokoban_scenes_tests FOLDERS tests/scenes LINK sokoban_scenes game_testing)
skiff_add_tests(sokoban_rules_tests FOLDERS tests/rules LINK sokoban_rules)
skiff_add_tests(sokoban_solver_tests FOLDERS tests/solver LINK sokoban_rules)

if(NOT EMSCRIPTEN)
  skiff_sources(cli_sources cli)
  add_executable(skiff-sokoban ${cli_sources})
  find_package(CLI11 REQUIRED)
  target_link_libraries(skiff-sokoban PRIVATE sokoban_rules CLI11::CLI11)
  # Optimising the argument parser would only slow the build.
  set_source_files_properties(cli/main.cpp PROPERTIES COMPILE_OPTIONS -O0)
endif()
if(NOT CMAKE_CROSSCOMPILING)
  add_test(NAME Sokoban.CommandLine COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/tests/cli_test.sh" $<TARGET_FILE:skiff-sokoban>
           WORKING_DIRECTORY "${Skiff_SOURCE_DIR}")
endif()

skiff_add_fuzzer(sokoban-levels SOURCE fuzz/levels.cpp LINK sokoban_rules SEEDS tests/fixtures)
foreach(input links moves saves)
  skiff_add_fuzzer(sokoban-${input} SOURCE fuzz/${input}.cpp LINK sokoban_rules SEEDS fuzz/seeds/${input})
endforeach()
