# Helpers that Skiff's own CMake files share.
include("${CMAKE_CURRENT_LIST_DIR}/SkiffFetch.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/SkiffSystem.cmake")

# Adds each folder that matches one of the patterns and has a CMakeLists.txt, once, in the order given.
function(skiff_add_folders)
  foreach(pattern IN LISTS ARGN)
    file(GLOB lists CONFIGURE_DEPENDS "${CMAKE_CURRENT_SOURCE_DIR}/${pattern}/CMakeLists.txt")
    foreach(list IN LISTS lists)
      cmake_path(GET list PARENT_PATH folder)
      get_directory_property(added SUBDIRECTORIES)
      if(NOT folder IN_LIST added)
        add_subdirectory("${folder}")
      endif()
    endforeach()
  endforeach()
endfunction()

# Sets `variable` to the C++ sources under the given folders, which are relative to the calling file.
function(skiff_sources variable)
  list(TRANSFORM ARGN APPEND "/*.cpp" OUTPUT_VARIABLE patterns)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${patterns})
  set(${variable} ${sources} PARENT_SCOPE)
endfunction()

# Lets `target` include a header-only library: `entry` and the further arguments are its top-level files and folders.
# It gets a copy of them, since the C library beside them in the system's include folder would break a cross build.
function(skiff_use_headers target package entry)
  string(MAKE_C_IDENTIFIER "SKIFF_HEADERS_${entry}" found)
  find_path(${found} "${entry}" PATH_SUFFIXES utf8cpp NO_CMAKE_FIND_ROOT_PATH
            PATHS /usr/include /usr/local/include /opt/homebrew/include
                  "$ENV{XDG_CACHE_HOME}/skiff/tools/include" "$ENV{HOME}/.cache/skiff/tools/include")
  if(NOT ${found})
    message(FATAL_ERROR "Skiff needs the header-only library <${entry}>. On Debian: apt install ${package}")
  endif()
  set(copies "${CMAKE_BINARY_DIR}/skiff-includes")
  foreach(name IN ITEMS ${entry} ${ARGN})
    file(REAL_PATH "${${found}}/${name}" real)
    file(COPY "${real}" DESTINATION "${copies}" NO_SOURCE_PERMISSIONS)
  endforeach()
  target_include_directories(${target} SYSTEM PRIVATE "${copies}")
endfunction()
