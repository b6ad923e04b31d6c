# kit_list_sounds(TARGET FOLDER)
# Defines SOUND_PATHS for TARGET: the sounds in assets/sounds/ beside the caller, as they are loaded from FOLDER.
function(kit_list_sounds target folder)
  file(GLOB sounds CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}/assets" assets/sounds/*.synth)
  list(TRANSFORM sounds REPLACE "^(.*)\\.synth$" "\"${folder}/\\1.mp3\"")
  list(JOIN sounds "," sounds)
  target_compile_definitions(${target} PRIVATE "SOUND_PATHS=${sounds}")
endfunction()

file(GLOB kit_sources CONFIGURE_DEPENDS *.cpp)
add_library(game_kit STATIC ${kit_sources})
target_include_directories(game_kit PUBLIC ..)
target_link_libraries(game_kit PUBLIC Skiff::Skiff)
kit_list_sounds(game_kit kit)

# Scene tests link this. The program that packs the games' assets gives it their folder, as GAME_ASSETS.
add_library(game_testing INTERFACE)
target_link_libraries(game_testing INTERFACE game_kit)
