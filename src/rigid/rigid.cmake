# Skiff::Rigid is rigid bodies, on Box2D. It is a library of its own, so that no other game waits for it to compile.
skiff_fetch(box2d box2d)
skiff_sources(rigid_sources rigid)
add_library(skiff_rigid STATIC ${rigid_sources})
add_library(Skiff::Rigid ALIAS skiff_rigid)
if(NOT PROJECT_IS_TOP_LEVEL)
  set_target_properties(skiff_rigid PROPERTIES EXCLUDE_FROM_ALL ON)
endif()
target_link_libraries(skiff_rigid PUBLIC skiff_engine)
target_include_directories(skiff_rigid PRIVATE .)
target_include_directories(skiff_rigid SYSTEM PRIVATE "${box2d}/include" "${box2d}/src" rigid)
# b2_user_settings.h stands in for the timer and the settings.
target_compile_definitions(skiff_rigid PRIVATE B2_USER_SETTINGS B2_TIMER_H)

# As one file it compiles in a quarter of the time. Every step is spent in it, so it is optimised in every build.
file(GLOB box2d_sources RELATIVE "${box2d}/src" "${box2d}/src/collision/*.cpp" "${box2d}/src/common/*.cpp"
     "${box2d}/src/dynamics/*.cpp")
list(FILTER box2d_sources EXCLUDE REGEX "b2_(timer|settings)")
list(TRANSFORM box2d_sources REPLACE ".+" "#include <\\0>\n")
string(JOIN "" box2d_includes ${box2d_sources})
set(box2d_file "${CMAKE_CURRENT_BINARY_DIR}/box2d.cpp")
file(CONFIGURE OUTPUT "${box2d_file}" CONTENT "${box2d_includes}")
target_sources(skiff_rigid PRIVATE "${box2d_file}")
set_source_files_properties("${box2d_file}" PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
                            COMPILE_OPTIONS "$<$<NOT:$<BOOL:${MSVC}>>:-O3;-w>")
