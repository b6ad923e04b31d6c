if(CMAKE_CROSSCOMPILING)
  return()
endif()

add_test(NAME Setup.GetsEachToolWhereTheSystemHasIt COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/routes.sh"
         WORKING_DIRECTORY "${Skiff_SOURCE_DIR}")
