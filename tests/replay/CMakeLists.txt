if(CMAKE_CROSSCOMPILING)
  return()
endif()

foreach(game IN ITEMS minesweeper sokoban platformer bubbles)
  add_test(NAME Monkey.${game} COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/monkey.sh" ${game} $<TARGET_FILE:skiff-arcade>)
endforeach()
add_test(NAME CommandLine.OfEveryGame
         COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/command_line.sh" $<TARGET_FILE:skiff-arcade>)
