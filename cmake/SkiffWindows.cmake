# Makes a game's program a Windows application. skiff_add_game calls this.
include_guard(GLOBAL)

# skiff_windows_game(TARGET TITLE ICON), where the last two may be empty.
# With the toolchain file Windows.cmake it adds TARGET_windows, which makes packages/TARGET-windows.zip.
function(skiff_windows_game target title icon)
  set(here "${CMAKE_CURRENT_FUNCTION_LIST_DIR}")
  set(folder "${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/${target}-windows")
  if(title STREQUAL "")
    set(title "${target}")
  endif()
  if(icon STREQUAL "")
    set(icon "${here}/../web/icon.svg")
  endif()
  cmake_path(ABSOLUTE_PATH icon BASE_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}" NORMALIZE)

  # No console window, though the game starts at a plain `main`.
  set_target_properties(${target} PROPERTIES WIN32_EXECUTABLE ON)
  if(MSVC)
    target_link_options(${target} PRIVATE /ENTRY:mainCRTStartup)
  endif()

  _skiff_find_packer(packer packer_target)
  add_custom_command(OUTPUT "${folder}/icon.ico" DEPENDS "${icon}" ${packer_target}
                     COMMAND "${packer}" --windows-icon "${icon}" --output "${folder}/icon.ico" VERBATIM)
  string(REPLACE "\\" "\\\\" title "${title}")
  string(REPLACE "\"" "\"\"" title "${title}")
  configure_file("${here}/windows/game.rc.in" "${folder}/game.rc" @ONLY)
  target_sources(${target} PRIVATE "${folder}/game.rc")
  set_source_files_properties("${folder}/game.rc" PROPERTIES OBJECT_DEPENDS "${folder}/icon.ico")

  if(NOT SKIFF_WINDOWS_LIBRARIES)
    return()
  endif()
  file(GLOB libraries "${SKIFF_WINDOWS_LIBRARIES}/bin/*.dll")
  add_custom_command(TARGET ${target} POST_BUILD VERBATIM
                     COMMAND "${CMAKE_COMMAND}" -E copy_if_different ${libraries} "$<TARGET_FILE_DIR:${target}>")
  add_custom_target(${target}_windows DEPENDS ${target} VERBATIM COMMENT "Making ${target}-windows.zip"
    COMMAND "${CMAKE_COMMAND}" "-DNAME=${target}" "-DPROGRAM=$<TARGET_FILE:${target}>" "-DICON=${folder}/icon.ico"
            "-DLIBRARIES=${SKIFF_WINDOWS_LIBRARIES}" "-DSTRIP=${CMAKE_STRIP}"
            "-DLICENCES=${CMAKE_BINARY_DIR}/skiff-licences.txt"
            "-DOUTPUT=${CMAKE_BINARY_DIR}/packages" -P "${here}/windows/MakeZip.cmake")

  # `skiff package --windows` finds the games through this list.
  set_property(GLOBAL APPEND_STRING PROPERTY SKIFF_WINDOWS_GAMES "${target} ")
  get_property(games GLOBAL PROPERTY SKIFF_WINDOWS_GAMES)
  file(WRITE "${CMAKE_BINARY_DIR}/skiff-windows-games.txt" "${games}")
endfunction()
