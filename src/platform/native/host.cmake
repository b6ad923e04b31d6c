# Adds the window host and the headless host to skiff_engine.
include("${Skiff_SOURCE_DIR}/cmake/SkiffHostLibraries.cmake")
find_package(CLI11 REQUIRED)

skiff_sources(host_sources platform/native platform/headless platform/sdl)
if(WIN32)
  skiff_sources(os_sources platform/os/windows)
  # The macros of <windows.h> must not reach other sources.
  set_source_files_properties(${os_sources} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
elseif(APPLE)
  skiff_sources(os_sources platform/os/posix platform/os/macos)
else()
  skiff_sources(os_sources platform/os/posix platform/os/linux)
endif()
if(WIN32 OR APPLE)
  list(APPEND os_sources platform/os/hidden_window_context.cpp)
endif()

target_sources(skiff_engine PRIVATE ${host_sources} ${os_sources})
target_link_libraries(skiff_engine PRIVATE Skiff::HostLibraries)
# Linking it would make every game look for it too.
target_include_directories(skiff_engine SYSTEM PRIVATE $<TARGET_PROPERTY:CLI11::CLI11,INTERFACE_INCLUDE_DIRECTORIES>)

# Debian 12's libunibreak is older than emoji.
enable_language(C)
skiff_fetch(libunibreak unibreak)
set(unibreak_sources unibreakbase unibreakdef linebreak linebreakdata linebreakdef eastasianwidthdef emojidef graphemebreak)
list(TRANSFORM unibreak_sources REPLACE ".+" "${unibreak}/src/\\0.c")
set_source_files_properties(${unibreak_sources} PROPERTIES COMPILE_OPTIONS -w SKIP_UNITY_BUILD_INCLUSION ON)
target_sources(skiff_engine PRIVATE ${unibreak_sources})
target_include_directories(skiff_engine SYSTEM PRIVATE "${unibreak}/src")

if(MINGW)
  # libmpg123 is built for offsets of 64 bits, and its header names its functions by this.
  target_compile_definitions(skiff_engine PRIVATE _FILE_OFFSET_BITS=64)
endif()
