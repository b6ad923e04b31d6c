# Most of a source's compile time goes on headers, so Skiff's own are compiled several at a time, as one file. That
# makes a cold build about three times quicker. So no two sources of a target may define the same name, which
# `./dev lint` checks by reading each target as one file.
option(SKIFF_UNITY "Compile Skiff's sources in groups" ON)
# Whole targets are quickest from cold, and a dozen after an edit. A web game compiles Skiff only once.
set(size 12)
if(DEFINED ENV{SKIFF_UNITY_SIZE})
  set(size "$ENV{SKIFF_UNITY_SIZE}")
elseif(EMSCRIPTEN AND NOT (SKIFF_DEVELOP AND SKIFF_WEB_QUICK))
  set(size 0)
endif()
set(SKIFF_UNITY_SIZE ${size} CACHE STRING "How many sources a group has; 0 for all of a target's")

set(CMAKE_UNITY_BUILD ${SKIFF_UNITY})
set(CMAKE_UNITY_BUILD_BATCH_SIZE ${SKIFF_UNITY_SIZE})
# GCC takes an included source for a header, in which an unnamed namespace would be a mistake.
add_compile_options($<$<COMPILE_LANG_AND_ID:CXX,GNU>:-Wno-subobject-linkage>)
