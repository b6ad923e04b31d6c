cmake_minimum_required(VERSION 3.25)
project(starter LANGUAGES CXX)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release)
endif()

# PATHS is the last place looked in; CMAKE_PREFIX_PATH chooses another.
find_package(Skiff REQUIRED NO_CMAKE_FIND_ROOT_PATH PATHS "/usr/lib/cmake/Skiff")

skiff_add_game(starter SOURCES main.cpp game.cpp ASSETS assets TITLE "Star catcher")

if(NOT EMSCRIPTEN)
  enable_testing()
  add_executable(starter-test game_test.cpp game.cpp)
  target_link_libraries(starter-test PRIVATE Skiff::Skiff)
  skiff_add_assets(starter-test assets)
  add_test(NAME plays COMMAND starter-test)
endif()
