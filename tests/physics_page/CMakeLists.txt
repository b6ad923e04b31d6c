if(EMSCRIPTEN)
  skiff_add_game(physics-page SOURCES main.cpp LINK Skiff::Rigid)
  target_include_directories(physics-page PRIVATE ..)
endif()
