# What a game's CMakeLists.txt calls. See docs/assets.md.
include_guard(GLOBAL)
include("${CMAKE_CURRENT_LIST_DIR}/SkiffServe.cmake")

file(REMOVE "${CMAKE_BINARY_DIR}/skiff-games.txt" "${CMAKE_BINARY_DIR}/skiff-windows-games.txt")
set(SKIFF_PACKER "" CACHE FILEPATH "A native skiff-pack for cross builds to use instead of building one")
set(SKIFF_RELAY "" CACHE STRING "The relay that sites name, in place of any RELAY of skiff_add_game")
set(SKIFF_PORTAL "" CACHE STRING "The portal that sites are made for: poki or crazygames")

# Sets `program` to the command that packs assets, and `target` to what must be built first, if anything.
function(_skiff_find_packer program target)
  set(${target} "" PARENT_SCOPE)
  get_property(installed GLOBAL PROPERTY SKIFF_INSTALLED_PACKER)
  if(SKIFF_PACKER)
    set(${program} "${SKIFF_PACKER}" PARENT_SCOPE)
    return()
  elseif(installed)
    set(${program} "${installed}" PARENT_SCOPE)
    return()
  elseif(TARGET skiff-pack AND NOT CMAKE_CROSSCOMPILING)
    set(${program} "$<TARGET_FILE:skiff-pack>" PARENT_SCOPE)
    set(${target} skiff-pack PARENT_SCOPE)
    return()
  endif()
  set(folder "${CMAKE_BINARY_DIR}/skiff-host")
  if(NOT TARGET skiff-host-pack)
    include(ExternalProject)
    # The variables that chose the cross compiler must not reach this build.
    ExternalProject_Add(skiff-host-pack
      SOURCE_DIR "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../tools/pack" PREFIX "${folder}" BINARY_DIR "${folder}/build"
      CONFIGURE_COMMAND "${CMAKE_COMMAND}" -E env --unset=CC --unset=CXX --unset=CMAKE_TOOLCHAIN_FILE
                        "${CMAKE_COMMAND}" -S <SOURCE_DIR> -B <BINARY_DIR> -G "${CMAKE_GENERATOR}"
                        -DCMAKE_BUILD_TYPE=Release "-DCMAKE_CXX_COMPILER_LAUNCHER=${CMAKE_CXX_COMPILER_LAUNCHER}"
      BUILD_COMMAND "${CMAKE_COMMAND}" --build <BINARY_DIR> --config Release
      BUILD_ALWAYS ON INSTALL_COMMAND "" EXCLUDE_FROM_ALL ON)
  endif()
  set(${program} "${folder}/build/skiff-pack" PARENT_SCOPE)
  set(${target} skiff-host-pack PARENT_SCOPE)
endfunction()

# skiff_add_assets(PROGRAM FOLDER[=PREFIX]...)
# Builds the folders' assets before PROGRAM, into PROGRAM-assets/ beside it, where the engine looks for them.
# skiff_add_game calls this; call it yourself for a test program that runs scenes.
function(skiff_add_assets program)
  set(folders "")
  foreach(folder IN LISTS ARGN)
    cmake_path(ABSOLUTE_PATH folder BASE_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}")
    list(APPEND folders "${folder}")
  endforeach()

  # Where a program lands is known only at build time: a multi-config generator adds a folder for each configuration.
  set(output "$<TARGET_FILE_DIR:${program}>/$<TARGET_FILE_BASE_NAME:${program}>-assets")
  set(notes "${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/${program}-packed")
  set(state "${notes}-$<CONFIG>.json")
  set(web "")
  if(EMSCRIPTEN)
    set(output "${CMAKE_CURRENT_BINARY_DIR}/${program}-assets")
    set(state "${notes}.json")
    set(web --web)
    get_target_property(packed_only ${program} SKIFF_PACKED_ONLY)
    if(packed_only)
      list(APPEND web --packed-only)
    endif()
  endif()

  # It runs on every build and finds out by itself what changed, so new files need no reconfiguring.
  _skiff_find_packer(packer packer_target)
  set(pack "${packer}" ${folders} --output "${output}" --state "${state}" --scaled-list "${notes}.cpp" ${web})
  add_custom_target(${program}-assets COMMAND ${pack}
    BYPRODUCTS "${notes}.cpp" COMMENT "Packing the assets of ${program}" VERBATIM)
  if(packer_target)
    add_dependencies(${program}-assets ${packer_target})
  endif()
  add_dependencies(${program} ${program}-assets)
  target_sources(${program} PRIVATE "${notes}.cpp")
  set_source_files_properties("${notes}.cpp" TARGET_DIRECTORY ${program} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  set_target_properties(${program} PROPERTIES SKIFF_ASSETS_DIR "${output}" SKIFF_PACK_COMMAND "${pack}"
                                              SKIFF_ASSET_SOURCES "${folders}")
endfunction()

# skiff_add_game(NAME SOURCES file... [LINK library...] [ASSETS folder[=prefix]...]
#                [OUTPUT_DIRECTORY folder] [SITE folder] [TITLE text] [ICON svg] [COLOR css] [PAGE html]
#                [URL address] [SCRIPT js] [RELAY address] [WORDS json] [DEBUG_TOOLS] [INSPECTOR] [PACKED_ONLY])
# Natively, makes the program NAME in OUTPUT_DIRECTORY. Under Emscripten, makes a static site in SITE, whose
# page the other options describe.
function(skiff_add_game name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "DEBUG_TOOLS;INSPECTOR;PACKED_ONLY"
                        "OUTPUT_DIRECTORY;SITE;TITLE;ICON;COLOR;PAGE;URL;SCRIPT;RELAY;WORDS"
                        "SOURCES;LINK;ASSETS")
  if(arg_UNPARSED_ARGUMENTS OR NOT arg_SOURCES)
    message(FATAL_ERROR "Write skiff_add_game(${name} SOURCES file... [LINK library...] [ASSETS folder...] ...)")
  endif()

  add_executable(${name} ${arg_SOURCES})
  target_link_libraries(${name} PRIVATE ${arg_LINK} Skiff::Skiff)
  if(arg_OUTPUT_DIRECTORY AND NOT EMSCRIPTEN)
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${arg_OUTPUT_DIRECTORY}")
  endif()
  set_target_properties(${name} PROPERTIES SKIFF_PACKED_ONLY ${arg_PACKED_ONLY})
  skiff_add_assets(${name} ${arg_ASSETS})

  if(WIN32)
    include("${CMAKE_CURRENT_FUNCTION_LIST_DIR}/SkiffWindows.cmake")
    skiff_windows_game(${name} "${arg_TITLE}" "${arg_ICON}")
  endif()

  set(quick 0)
  if((EMSCRIPTEN AND SKIFF_WEB_QUICK) OR (NOT EMSCRIPTEN AND SKIFF_NATIVE_QUICK))
    set(quick 1)
    skiff_compile_quickly(${name})
  endif()
  if(EMSCRIPTEN AND NOT quick)
    # The engine is built for size. A game's own loops over its sprites would be half as fast so.
    set_property(SOURCE ${arg_SOURCES} APPEND PROPERTY COMPILE_OPTIONS "$<$<NOT:$<CONFIG:Debug>>:-O2>")
  endif()
  set(dev_tools "$<IF:$<OR:$<CONFIG:Debug>,${quick}>,all,$<$<BOOL:${arg_INSPECTOR}>:inspector>>")
  skiff_link_dev_tools(${name} "${dev_tools}")

  if(EMSCRIPTEN)
    set(tools "$<OR:$<BOOL:${dev_tools}>,$<BOOL:${arg_DEBUG_TOOLS}>>")
    set(options "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../src/app/web/options")
    target_sources(${name} PRIVATE "${options}/debug_tools_$<IF:${tools},on,off>.cpp"
                                   "${options}/editors_files_$<IF:$<BOOL:${arg_PACKED_ONLY}>,off,on>.cpp")
    set(page_options "")
    foreach(option IN ITEMS SITE TITLE ICON COLOR PAGE URL SCRIPT RELAY WORDS)
      if(NOT DEFINED arg_${option})
        continue()
      elseif(option MATCHES "ICON|PAGE|SCRIPT|WORDS")
        cmake_path(ABSOLUTE_PATH arg_${option} BASE_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}")
      endif()
      list(APPEND page_options ${option} "${arg_${option}}")
    endforeach()
    get_target_property(assets ${name} SKIFF_ASSETS_DIR)
    include("${CMAKE_CURRENT_FUNCTION_LIST_DIR}/SkiffWeb.cmake")
    skiff_web_game(${name} ASSETS "${assets}" DEPENDS ${name}-assets ${page_options})
  endif()
  if(EMSCRIPTEN OR quick)
    skiff_add_server(${name})
  endif()
endfunction()
