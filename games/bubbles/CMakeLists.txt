skiff_sources(rules_sources rules)
add_library(bubbles_rules STATIC ${rules_sources})
target_include_directories(bubbles_rules PUBLIC ..)
target_link_libraries(bubbles_rules PUBLIC Skiff::Core)

skiff_sources(scenes_sources scenes)
add_library(bubbles_scenes STATIC ${scenes_sources})
target_link_libraries(bubbles_scenes PUBLIC bubbles_rules game_kit)
kit_list_sounds(bubbles_scenes bubbles)

skiff_add_tests(bubbles_rules_tests FOLDERS tests/rules LINK bubbles_rules)
skiff_add_tests(bubbles_scenes_tests FOLDERS tests/scenes LINK bubbles_scenes game_testing)

skiff_add_fuzzer(bubbles-scores SOURCE fuzz/scores.cpp LINK bubbles_rules SEEDS tests/fixtures)
