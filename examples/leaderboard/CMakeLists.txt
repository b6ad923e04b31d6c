skiff_add_game(leaderboard SOURCES main.cpp LINK Skiff::Net TITLE "Pop" COLOR "#16213e" PACKED_ONLY)

if(NOT EMSCRIPTEN)
  add_executable(leaderboard-referee referee.cpp)
  target_link_libraries(leaderboard-referee PRIVATE Skiff::Net)
endif()
