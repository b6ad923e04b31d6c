skiff_add_game(net-probe SOURCES probe.cpp LINK Skiff::Net ASSETS ../browser/probe/assets SCRIPT script.js PACKED_ONLY)
