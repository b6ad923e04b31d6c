# Most of a source's compile time goes on headers, so Skiff's own are compiled several at a time, as one file. That
# makes a cold build about three times quicker. So no two sources of a target may define the same name, which
# `./dev lint` checks by reading each target as one file.
option(SKIFF_UNITY "Compile Skiff's sources in groups" ON)
set(SKIFF_UNITY_SIZE 12 CACHE STRING "How many sources a group has; 0 for all of a target's")

set(CMAKE_UNITY_BUILD ${SKIFF_UNITY})
set(CMAKE_UNITY_BUILD_BATCH_SIZE ${SKIFF_UNITY_SIZE})
# GCC takes an included source for a header, in which an unnamed namespace would be a mistake.
add_compile_options($<$<COMPILE_LANG_AND_ID:CXX,GNU>:-Wno-subobject-linkage>)
