# What a game's build gains for the loop from edit to play. See docs/edit-loop.md.
include_guard(GLOBAL)
include("${CMAKE_CURRENT_LIST_DIR}/SkiffNode.cmake")

option(SKIFF_WEB_QUICK "Link quickly and keep function names, at the price of a larger download" OFF)
option(SKIFF_NATIVE_QUICK "Build native games for `skiff serve --native`" OFF)

# Has `program` link the tools of src/devtools/options/SET.cpp. `set` may be an expression, which gives "" for none.
function(skiff_link_dev_tools program set)
  cmake_path(SET options NORMALIZE "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../src/devtools/options")
  target_sources(${program} PRIVATE "$<$<BOOL:${set}>:${options}/${set}.cpp>")
  set_source_files_properties("${options}/all.cpp" "${options}/inspector.cpp" TARGET_DIRECTORY ${program}
                              PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  target_link_libraries(${program} PRIVATE "$<$<BOOL:${set}>:Skiff::DevTools>")
endfunction()

# Parsing the standard headers takes five times as long as compiling a small source.
function(_skiff_precompile_headers program)
  get_target_property(libraries ${program} LINK_LIBRARIES)
  foreach(target IN LISTS libraries ITEMS ${program})
    if(NOT TARGET "${target}" OR target MATCHES "^Skiff::")
      continue()
    endif()
    foreach(property IN ITEMS LINK_LIBRARIES PRECOMPILE_HEADERS_REUSE_FROM ALIASED_TARGET SOURCES SOURCE_DIR)
      get_target_property(${property} ${target} ${property})
    endforeach()
    if(NOT LINK_LIBRARIES MATCHES "Skiff::" OR PRECOMPILE_HEADERS_REUSE_FROM OR ALIASED_TARGET)
      continue()
    endif()
    target_precompile_headers(${target} PRIVATE "$<$<COMPILE_LANGUAGE:CXX>:<skiff/skiff.hpp$<ANGLE-R>>"
                                                "$<$<COMPILE_LANGUAGE:CXX>:<algorithm$<ANGLE-R>>")
    # Clang refuses a header that was compiled with other options than its source.
    list(FILTER SOURCES EXCLUDE REGEX "\\$<")
    foreach(source IN LISTS SOURCES)
      cmake_path(ABSOLUTE_PATH source BASE_DIRECTORY "${SOURCE_DIR}")
      foreach(property IN ITEMS COMPILE_OPTIONS COMPILE_FLAGS COMPILE_DEFINITIONS)
        get_source_file_property(own "${source}" TARGET_DIRECTORY ${target} ${property})
        if(own)
          set_source_files_properties("${source}" TARGET_DIRECTORY ${target} PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
        endif()
      endforeach()
    endforeach()
  endforeach()
endfunction()

# Makes a change to `program`, or to a library of the game's that it links, quick to compile.
function(skiff_compile_quickly program)
  # Skiff's own build has a compiler cache instead, which would miss on every precompiled header.
  if(NOT SKIFF_DEVELOP)
    cmake_language(EVAL CODE "cmake_language(DEFER DIRECTORY [[${CMAKE_SOURCE_DIR}]]
                                             CALL _skiff_precompile_headers [[${program}]])")
  endif()
endfunction()

# Adds PROGRAM_serve, and writes PROGRAM.serve.json, which web/tools/serve.js describes.
function(skiff_add_server program)
  skiff_find_node(node)
  skiff_find_web_tools(web "${node}")
  set(json "")
  set(start "${node}" "${web}/tools/serve.js")
  set(build "${CMAKE_COMMAND}" --build "${CMAKE_BINARY_DIR}" "--config=$<CONFIG>" --target ${program})
  get_target_property(pack ${program} SKIFF_PACK_COMMAND)
  get_property(assetSources TARGET ${program} PROPERTY SKIFF_ASSET_SOURCES)
  foreach(key IN ITEMS start build pack assetSources)
    skiff_json_strings(strings ${${key}})
    string(APPEND json "\"${key}\": [${strings}], ")
  endforeach()

  get_target_property(assets ${program} SKIFF_ASSETS_DIR)
  skiff_json_strings(assets "${assets}")
  skiff_json_strings(sources "${CMAKE_SOURCE_DIR}")
  string(APPEND json "\"assets\": ${assets}, \"sources\": ${sources}, ")
  if(EMSCRIPTEN)
    get_target_property(site ${program} SKIFF_SITE_SETTINGS)
    skiff_json_strings(site "${site}")
    string(APPEND json "\"siteSettings\": ${site}")
  else()
    string(APPEND json "\"program\": \"$<TARGET_FILE:${program}>\"")
  endif()
  skiff_write_settings(settings ${program}.serve.json "{${json}}")
  add_custom_target(${program}_serve USES_TERMINAL VERBATIM COMMAND ${start} "${settings}" --open)
  # `skiff serve` and `skiff package` find the games through this list.
  file(APPEND "${CMAKE_BINARY_DIR}/skiff-games.txt" "${CMAKE_CURRENT_BINARY_DIR}/${program}.serve.json\n")
endfunction()
