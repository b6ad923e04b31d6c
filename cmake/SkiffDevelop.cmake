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
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_BINARY_DIR}/test-bin")
  gtest_discover_tests(${name} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
                       WORKING_DIRECTORY "${Skiff_SOURCE_DIR}")
endfunction()
