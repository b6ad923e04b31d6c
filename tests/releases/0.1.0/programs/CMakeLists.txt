# The release's starter, examples and manual, built as a game maker would: against an installed Skiff.
cmake_minimum_required(VERSION 3.25)
project(release_programs LANGUAGES CXX)
enable_testing()

find_package(Skiff REQUIRED NO_CMAKE_FIND_ROOT_PATH)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${CMAKE_BINARY_DIR}/bin")

add_subdirectory(starter)
add_subdirectory(gallery)
skiff_add_game(breakout SOURCES breakout/main.cpp TITLE "Breakout")
skiff_add_game(push_crates SOURCES push_crates/main.cpp TITLE "Push the crates")

# The manual's first program, with every option that skiff_add_game has.
add_library(rules STATIC manual/formats-1.cpp)
target_link_libraries(rules PUBLIC Skiff::Core)
skiff_add_game(hello SOURCES manual/readme-1.cpp LINK rules ASSETS starter/assets=extra
               OUTPUT_DIRECTORY "${CMAKE_BINARY_DIR}/elsewhere" SITE "${CMAKE_BINARY_DIR}/site/moved"
               TITLE "Hello" ICON starter/assets/art.atlas/star.svg COLOR "#123456")

if(EMSCRIPTEN)
  return()
endif()

foreach(program IN ITEMS scenes-1 tutorial-1 tutorial-2 tutorial-3)
  skiff_add_game(${program} SOURCES manual/${program}.cpp)
endforeach()
foreach(program IN ITEMS hello tutorial-1 tutorial-2 tutorial-3)
  add_test(NAME ${program} COMMAND ${program} --headless --monkey --ticks 300)
  # All but the last line would be a warning or an error.
  set_tests_properties(${program} PROPERTIES PASS_REGULAR_EXPRESSION "^ticks=300 hash=[0-9a-f]+\n$")
endforeach()

find_package(GTest REQUIRED)
add_executable(testing-1 manual/testing-1.cpp)
target_link_libraries(testing-1 PRIVATE Skiff::Skiff GTest::gtest_main)
add_test(NAME testing-1 COMMAND testing-1)

# The other blocks have no `main`.
file(GLOB blocks manual/*.cpp)
list(FILTER blocks EXCLUDE REGEX "/(formats|readme|scenes|testing|tutorial)-[0-9]\\.cpp$")
add_library(blocks OBJECT ${blocks})
target_link_libraries(blocks PRIVATE Skiff::Skiff)
