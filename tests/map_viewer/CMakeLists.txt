if(EMSCRIPTEN)
  skiff_add_game(map-viewer SOURCES main.cpp ASSETS maps ../formats/data/maps ../formats/data/ldtk ../platform/pictures)
endif()
