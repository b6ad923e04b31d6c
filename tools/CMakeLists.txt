# A cross build has the tools only in order to test them.
if(EMSCRIPTEN OR (CMAKE_CROSSCOMPILING AND NOT SKIFF_DEVELOP))
  return()
endif()

add_subdirectory(pack)

if(PROJECT_IS_TOP_LEVEL)
  skiff_sources(sources describe project)
  add_library(skiff_commands STATIC ${sources})
  target_link_libraries(skiff_commands PUBLIC skiff_packer Skiff::Skiff)

  add_executable(skiff main.cpp)
  target_link_libraries(skiff PRIVATE skiff_commands)
  target_compile_options(skiff PRIVATE -O0)
  target_compile_definitions(skiff PRIVATE "SKIFF_VERSION=\"${Skiff_VERSION}\"")
endif()
