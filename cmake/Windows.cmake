# A toolchain file for building Windows programs on Debian or Ubuntu. Its first use builds the libraries.

if(NOT EXISTS "${SKIFF_WINDOWS_LIBRARIES}/versions.txt")
  execute_process(COMMAND bash "${CMAKE_CURRENT_LIST_DIR}/windows/libraries.sh" RESULT_VARIABLE skiff_failed
                  OUTPUT_VARIABLE skiff_libraries OUTPUT_STRIP_TRAILING_WHITESPACE)
  if(skiff_failed)
    message(FATAL_ERROR "The libraries for Windows could not be built.")
  endif()
  set(SKIFF_WINDOWS_LIBRARIES "${skiff_libraries}" CACHE PATH "What windows/libraries.sh built" FORCE)
endif()
list(APPEND CMAKE_TRY_COMPILE_PLATFORM_VARIABLES SKIFF_WINDOWS_LIBRARIES)

list(APPEND CMAKE_FIND_ROOT_PATH "${SKIFF_WINDOWS_LIBRARIES}")
include("${CMAKE_CURRENT_LIST_DIR}/windows/MinGW.cmake")

# CTest runs the programs under Wine.
set(CMAKE_CROSSCOMPILING_EMULATOR env "WINEPATH=${SKIFF_WINDOWS_LIBRARIES}/bin" wine)
