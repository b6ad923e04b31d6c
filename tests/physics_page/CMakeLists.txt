if(EMSCRIPTEN)
  skiff_add_game(physics-page SOURCES main.cpp LINK Skiff::Rigid)
endif()
