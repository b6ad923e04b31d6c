# Skiff::Core is all that a game's rules may use: plain values, with no host, graphics or sound.
skiff_sources(core_sources core formats physics paths)
if(EMSCRIPTEN)
  list(FILTER core_sources EXCLUDE REGEX "/src/formats/native/[^/]*$")
endif()
add_library(skiff_core STATIC ${core_sources})
add_library(Skiff::Core ALIAS skiff_core)
target_compile_features(skiff_core PUBLIC cxx_std_20)
target_include_directories(skiff_core PUBLIC "$<BUILD_INTERFACE:${Skiff_SOURCE_DIR}/include>" PRIVATE .)
skiff_settle_system(skiff_core)
include(core/core.cmake)
include(formats/formats.cmake)

# Skiff::Skiff is the whole engine. Each host adds its own sources and libraries.
skiff_sources(engine_sources input platform/gl replay storage render assets audio scene animation drawables effects stage lighting ui
              app)
list(APPEND engine_sources platform/mp3.cpp)
list(FILTER engine_sources EXCLUDE REGEX "/src/app/web/options/[^/]*$")
if(EMSCRIPTEN)
  list(FILTER engine_sources EXCLUDE REGEX "/src/app/native/[^/]*$")
  # The web build favours size, but for the code that runs for every sprite or body in every frame.
  if(NOT CMAKE_BUILD_TYPE STREQUAL "Debug")
    set_source_files_properties(
      scene/sprite_runs.cpp animation/tween_playing.cpp drawables/swarm.cpp drawables/tile_map/run_painter.cpp
      stage/node_bodies.cpp stage/node_meetings.cpp physics/step.cpp physics/crowd.cpp physics/broad_phase.cpp
      physics/search.cpp physics/world_hash.cpp paths/flow_field.cpp paths/path_search.cpp PROPERTIES COMPILE_OPTIONS -O2)
  endif()
else()
  list(FILTER engine_sources EXCLUDE REGEX "/src/app/web/[^/]*$")
  # The command line is read once, and is by far the slowest file to optimise.
  set_source_files_properties(app/native/command_line.cpp PROPERTIES COMPILE_OPTIONS -O0)
endif()
set_source_files_properties(assets/no_scaled_assets.cpp app/no_dev_tools.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
add_library(skiff_engine STATIC ${engine_sources})
add_library(Skiff::Skiff ALIAS skiff_engine)
target_include_directories(skiff_engine PRIVATE .)
target_link_libraries(skiff_engine PUBLIC skiff_core)
if(EMSCRIPTEN)
  include(platform/web/host.cmake)
else()
  include(platform/native/host.cmake)
endif()
include(rigid/rigid.cmake)
include(net/net.cmake)
include(devtools/devtools.cmake)

set_target_properties(skiff_core PROPERTIES EXPORT_NAME Core)
set_target_properties(skiff_engine PROPERTIES EXPORT_NAME Skiff)
set_target_properties(skiff_rigid PROPERTIES EXPORT_NAME Rigid)
set_target_properties(skiff_net PROPERTIES EXPORT_NAME Net)
set_target_properties(skiff_devtools PROPERTIES EXPORT_NAME DevTools)
skiff_write_licences("${CMAKE_BINARY_DIR}/skiff-licences.txt")
