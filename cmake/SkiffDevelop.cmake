# Settings for work on Skiff itself. None of this applies when Skiff is a dependency.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${CMAKE_BINARY_DIR}/bin")

# Options are structs with defaults, so leaving fields out of an initialiser is the intended use.
if(NOT MSVC)
  add_compile_options("$<$<COMPILE_LANGUAGE:CXX>:-Wall;-Wextra;-Wpedantic;-Wno-missing-field-initializers;-Werror>")
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  # GCC 12 reports overlapping copies inside std::string's own operator+.
  add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-Wno-restrict>)
endif()

find_program(SKIFF_CCACHE ccache)
if(SKIFF_CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
  set(CMAKE_CXX_COMPILER_LAUNCHER "${SKIFF_CCACHE}")
endif()

if(NOT EMSCRIPTEN)
  enable_testing()
  find_package(GTest REQUIRED)
  if(NOT WIN32)
    find_package(rapidcheck REQUIRED)
  endif()
  include(GoogleTest)
endif()

# Where each test program is one file, as in CI, parsing other people's headers is a large part of compiling it.
# Elsewhere the compiler cache saves more, and it would miss on every precompiled header.
function(_skiff_share_test_headers program)
  if(NOT SKIFF_UNITY_SIZE EQUAL 0 OR WIN32 OR NOT CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    return()
  endif()
  if(NOT TARGET test_headers)
    file(CONFIGURE OUTPUT "${CMAKE_BINARY_DIR}/test_headers.cpp" CONTENT "")
    add_library(test_headers OBJECT "${CMAKE_BINARY_DIR}/test_headers.cpp")
    target_link_libraries(test_headers PRIVATE GTest::gtest rapidcheck)
    target_compile_options(test_headers PRIVATE -O0 -ffp-contract=off)
    target_precompile_headers(test_headers PRIVATE <algorithm> <chrono> <coroutine> <filesystem> <fstream> <random> <span>
                                                   <gtest/gtest.h> <rapidcheck/gtest.h>)
  endif()
  target_precompile_headers(${program} REUSE_FROM test_headers)
endfunction()

# skiff_add_tests(NAME FOLDERS folder... [LINK library...])
# Builds the sources under the folders into one GoogleTest program. It runs in the root of the checkout.
function(skiff_add_tests name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "FOLDERS;LINK")
  skiff_sources(sources ${arg_FOLDERS})
  if(EMSCRIPTEN OR NOT sources)
    return()
  endif()
  add_executable(${name} ${sources})
  target_link_libraries(${name} PRIVATE ${arg_LINK} GTest::gtest_main $<TARGET_NAME_IF_EXISTS:rapidcheck>)
  target_include_directories(${name} PRIVATE "${Skiff_SOURCE_DIR}/tests")
  # The code under test is optimised in its libraries; optimising the tests only slows the build.
  target_compile_options(${name} PRIVATE -O0)
  _skiff_share_test_headers(${name})
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_BINARY_DIR}/test-bin")
  gtest_discover_tests(${name} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
                       WORKING_DIRECTORY "${Skiff_SOURCE_DIR}")
endfunction()
