cmake_minimum_required(VERSION 3.25)
project(Skiff VERSION 0.2.0 LANGUAGES CXX DESCRIPTION "A C++20 framework for small 2D games")

option(SKIFF_DEVELOP "Build Skiff's own games, examples and tests, with warnings as errors"
       ${PROJECT_IS_TOP_LEVEL})

set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
include(cmake/SkiffTargets.cmake)
include(cmake/SkiffAddGame.cmake)
include(cmake/SkiffEngineCache.cmake)
skiff_import_cached_engine(cached)
if(cached)
  return()
endif()
include(cmake/SkiffUnity.cmake)

if(SKIFF_DEVELOP)
  include(cmake/SkiffDevelop.cmake)
  include(cmake/SkiffFuzz.cmake)
  include(cmake/SkiffTypeface.cmake)
endif()

add_subdirectory(src)
skiff_add_folders(tools)

if(SKIFF_DEVELOP)
  skiff_add_folders(games/kit games/* arcade examples tests bench)
endif()

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_CROSSCOMPILING)
  include(cmake/SkiffPackage.cmake)
elseif(SKIFF_CACHE_ENTRY)
  skiff_install_cache_entry()
endif()
