# Adds the window host and the headless host to skiff_engine.
find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
set(modules sdl2 SDL2_image SDL2_mixer freetype2 harfbuzz fribidi fontconfig egl glesv2)
pkg_check_modules(SKIFF_NATIVE REQUIRED IMPORTED_TARGET GLOBAL ${modules})
# The installed CMake package looks for the same ones.
set_property(GLOBAL PROPERTY SKIFF_NATIVE_MODULES "${modules}")

skiff_sources(host_sources platform/native platform/headless platform/sdl platform/os/posix)
target_sources(skiff_engine PRIVATE ${host_sources})
target_link_libraries(skiff_engine PRIVATE PkgConfig::SKIFF_NATIVE Threads::Threads)
