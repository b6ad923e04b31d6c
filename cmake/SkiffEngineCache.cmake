# Builds the engine for the web once, in the user's cache, for all of the user's games. See docs/edit-loop.md.
#
# An entry is named for all that went into it: the contents of Skiff's sources, Emscripten's version, and the mode.
include_guard(GLOBAL)

set(SKIFF_ENGINE_CACHE "" CACHE PATH "A folder in which web builds share the compiled engine")

# Sets `variable` to the name of the entry for the Skiff at `root`, built with these options of CMake.
function(_skiff_name_cache_entry variable root options)
  file(GLOB_RECURSE files RELATIVE "${root}" "${root}/src/*" "${root}/include/*" "${root}/cmake/*")
  set(key "${options} ${CMAKE_CXX_COMPILER_VERSION} $ENV{EMCC_CFLAGS}")
  set(paths "")
  foreach(file IN LISTS files ITEMS CMakeLists.txt)
    file(SHA1 "${root}/${file}" hash)
    string(APPEND key " ${file} ${hash}")
    list(APPEND paths "${root}/${file}")
  endforeach()
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${paths})
  string(SHA1 key "${key}")
  string(SUBSTRING ${key} 0 16 key)
  set(${variable} "${Skiff_VERSION}-emscripten-${EMSCRIPTEN_VERSION}-${key}" PARENT_SCOPE)
endfunction()

function(_skiff_build_cache_entry entry root options)
  message(NOTICE "Compiling Skiff for the web, once for all your games, into ${entry}")
  get_cmake_property(variables CACHE_VARIABLES)
  list(FILTER variables INCLUDE REGEX "^(FETCHCONTENT_SOURCE_DIR_SKIFF_|SKIFF_HEADERS_|CMAKE_MAKE_PROGRAM$)")
  foreach(variable IN LISTS variables)
    list(APPEND options "-D${variable}=${${variable}}")
  endforeach()
  cmake_host_system_information(RESULT cores QUERY NUMBER_OF_LOGICAL_CORES)
  # An entry appears whole or not at all, also if this is interrupted.
  set(work "${entry}.work")
  file(REMOVE_RECURSE "${work}" "${entry}")
  execute_process(COMMAND "${CMAKE_COMMAND}" -S "${root}" -B "${work}/build" -G "${CMAKE_GENERATOR}" ${options}
                          --toolchain "${CMAKE_TOOLCHAIN_FILE}" -DSKIFF_DEVELOP=OFF -DSKIFF_CACHE_ENTRY=ON
                          --log-level=WARNING --no-warn-unused-cli OUTPUT_QUIET COMMAND_ERROR_IS_FATAL ANY)
  execute_process(COMMAND "${CMAKE_COMMAND}" --build "${work}/build" --config "${CMAKE_BUILD_TYPE}" --parallel ${cores}
                  COMMAND_ERROR_IS_FATAL ANY)
  execute_process(COMMAND "${CMAKE_COMMAND}" -E env --unset=DESTDIR "${CMAKE_COMMAND}" --install "${work}/build"
                          --config "${CMAKE_BUILD_TYPE}" --prefix "${work}/entry" OUTPUT_QUIET COMMAND_ERROR_IS_FATAL ANY)
  file(RENAME "${work}/entry" "${entry}")
  file(REMOVE_RECURSE "${work}")
endfunction()

# Keeps the entries that were used last. A game whose entry is gone configures again, and so brings it back.
function(_skiff_prune_engine_cache)
  set(kept 12)
  file(GLOB stamps "${SKIFF_ENGINE_CACHE}/*-emscripten-*/used")
  set(ages "")
  foreach(stamp IN LISTS stamps)
    file(TIMESTAMP "${stamp}" time "%s" UTC)
    cmake_path(GET stamp PARENT_PATH entry)
    list(APPEND ages "${time} ${entry}")
  endforeach()
  list(SORT ages COMPARE NATURAL ORDER DESCENDING)
  list(LENGTH ages count)
  if(count GREATER kept)
    list(SUBLIST ages ${kept} -1 old)
    list(TRANSFORM old REPLACE "^[0-9]+ (.*)" "\\1")
    file(REMOVE_RECURSE ${old})
  endif()
endfunction()

# Defines Skiff's libraries from the cache, if this build can use it, and sets `imported` to whether it could.
function(skiff_import_cached_engine imported)
  set(${imported} OFF PARENT_SCOPE)
  # Settings that the game's project makes for all that it builds must reach the engine too.
  get_directory_property(inherited COMPILE_OPTIONS)
  get_directory_property(definitions COMPILE_DEFINITIONS)
  list(FILTER inherited EXCLUDE REGEX "^-(W|pedantic)")
  if(NOT SKIFF_ENGINE_CACHE OR NOT EMSCRIPTEN OR PROJECT_IS_TOP_LEVEL OR inherited OR definitions
     OR NOT CMAKE_BUILD_TYPE OR CMAKE_CONFIGURATION_TYPES MATCHES ";")
    return()
  endif()
  # A cache that cannot be written is no reason to fail.
  execute_process(COMMAND "${CMAKE_COMMAND}" -E make_directory "${SKIFF_ENGINE_CACHE}" RESULT_VARIABLE failed ERROR_QUIET)
  if(NOT failed)
    file(LOCK "${SKIFF_ENGINE_CACHE}" DIRECTORY GUARD FUNCTION RESULT_VARIABLE failed)
  endif()
  if(NOT failed STREQUAL "0")
    return()
  endif()

  string(TOUPPER "CMAKE_CXX_FLAGS_${CMAKE_BUILD_TYPE}" mode_flags)
  set(options "")
  foreach(variable IN ITEMS CMAKE_BUILD_TYPE CMAKE_CXX_FLAGS ${mode_flags} SKIFF_WEB_QUICK)
    list(APPEND options "-D${variable}=${${variable}}")
  endforeach()
  list(APPEND options "-DCMAKE_CONFIGURATION_TYPES=${CMAKE_BUILD_TYPE}")
  _skiff_name_cache_entry(name "${Skiff_SOURCE_DIR}" "${options}")
  set(entry "${SKIFF_ENGINE_CACHE}/${name}")
  if(NOT EXISTS "${entry}/cmake/SkiffLibraries.cmake")
    _skiff_build_cache_entry("${entry}" "${Skiff_SOURCE_DIR}" "${options}")
  endif()
  file(TOUCH "${entry}/used")
  _skiff_prune_engine_cache()

  include("${entry}/cmake/SkiffLibraries.cmake")
  get_directory_property(libraries IMPORTED_TARGETS)
  set_target_properties(${libraries} PROPERTIES IMPORTED_GLOBAL ON)
  target_include_directories(Skiff::Core INTERFACE "${Skiff_SOURCE_DIR}/include")
  file(COPY_FILE "${entry}/skiff-licences.txt" "${CMAKE_BINARY_DIR}/skiff-licences.txt" ONLY_IF_DIFFERENT)
  set(${imported} ON PARENT_SCOPE)
endfunction()

# The install rules of the build that makes an entry.
function(skiff_install_cache_entry)
  get_directory_property(libraries DIRECTORY src BUILDSYSTEM_TARGETS)
  install(TARGETS ${libraries} EXPORT libraries ARCHIVE DESTINATION lib)
  install(EXPORT libraries NAMESPACE Skiff:: FILE SkiffLibraries.cmake DESTINATION cmake)
  install(FILES "${CMAKE_BINARY_DIR}/skiff-licences.txt" DESTINATION .)
endfunction()
