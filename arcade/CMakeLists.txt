include(cards/art.cmake)
skiff_typeface(fonts)
set(games minesweeper sokoban platformer bubbles)
include(lang/titles.cmake)
set(assets ../games/kit/assets=kit "${fonts}=kit/fonts" "${card_assets}=arcade")

skiff_sources(card_sources cards)
add_library(arcade_scenes STATIC boot.cpp games.cpp menu.cpp ${card_sources})
target_link_libraries(arcade_scenes PUBLIC game_kit)
target_compile_definitions(arcade_scenes PRIVATE ARCADE_VERSION="${Skiff_VERSION}")
target_include_directories(arcade_scenes PUBLIC .)

foreach(game IN LISTS games)
  list(APPEND assets "${Skiff_SOURCE_DIR}/games/${game}/assets=${game}")
  target_link_libraries(arcade_scenes PUBLIC ${game}_scenes)
endforeach()

skiff_add_game(skiff-arcade SOURCES main.cpp LINK arcade_scenes ASSETS ${assets}
               TITLE "Skiff Arcade" ICON icon.svg COLOR "#12162b" WORDS page_words.json DEBUG_TOOLS PACKED_ONLY)

get_target_property(built_assets skiff-arcade SKIFF_ASSETS_DIR)
target_compile_definitions(game_testing INTERFACE GAME_ASSETS="${built_assets}")
add_dependencies(game_testing skiff-arcade-assets)

skiff_add_tests(arcade_tests FOLDERS tests LINK arcade_scenes game_testing)
