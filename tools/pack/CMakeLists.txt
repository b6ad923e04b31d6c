# The asset step. A web build needs it as a native program, so this folder is also a project of its own.
if(CMAKE_CURRENT_SOURCE_DIR STREQUAL CMAKE_SOURCE_DIR)
  cmake_minimum_required(VERSION 3.25)
  project(SkiffPack LANGUAGES CXX)
  # The expression keeps a multi-config generator from adding a folder.
  set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "$<1:${CMAKE_BINARY_DIR}>")
  # More would cost a first build longer than it saves.
  string(REPLACE -O3 -O1 CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
  cmake_path(SET Skiff_SOURCE_DIR NORMALIZE "${CMAKE_CURRENT_SOURCE_DIR}/../..")
  include("${Skiff_SOURCE_DIR}/cmake/SkiffTargets.cmake")
  include("${Skiff_SOURCE_DIR}/cmake/SkiffUnity.cmake")
  skiff_sources(core_sources ../../src/core ../../src/formats)
  add_library(skiff_core STATIC ${core_sources})
  target_compile_features(skiff_core PUBLIC cxx_std_20)
  skiff_settle_system(skiff_core)
  target_include_directories(skiff_core PUBLIC ../../include PRIVATE ../../src)
  include(../../src/core/core.cmake)
  include(../../src/formats/formats.cmake)
endif()

find_package(CLI11 REQUIRED)
find_package(Threads REQUIRED)

skiff_sources(sources . ../common)
list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
if(WIN32)
  list(APPEND sources ../os/windows.cpp)
else()
  list(APPEND sources ../os/posix.cpp)
endif()
add_library(skiff_packer STATIC ${sources})
target_include_directories(skiff_packer PUBLIC .. ../../src)
target_link_libraries(skiff_packer PUBLIC skiff_core CLI11::CLI11 PRIVATE Threads::Threads)
# Optimising CLI11 takes longer than compiling all the rest, and parsing arguments needs no speed.
set_source_files_properties(command.cpp PROPERTIES COMPILE_OPTIONS -O0)

add_executable(skiff-pack main.cpp)
target_link_libraries(skiff-pack PRIVATE skiff_packer)
