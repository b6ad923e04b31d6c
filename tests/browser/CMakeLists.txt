if(EMSCRIPTEN)
  skiff_add_game(probe SOURCES probe/probe.cpp ASSETS probe/assets ../effects/assets TITLE "Probe" DEBUG_TOOLS)
  skiff_link_dev_tools(probe all)
  # The tests open the single-file page too.
  set_target_properties(probe_single PROPERTIES EXCLUDE_FROM_ALL FALSE)
endif()
