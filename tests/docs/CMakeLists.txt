if(CMAKE_CROSSCOMPILING)
  return()
endif()

set(check "${CMAKE_CURRENT_SOURCE_DIR}/compile.sh")
add_test(NAME Docs.EveryCodeBlockCompiles COMMAND "${check}" blocks "${CMAKE_CXX_COMPILER}"
         WORKING_DIRECTORY "${Skiff_SOURCE_DIR}")
add_test(NAME Docs.EveryPublicHeaderCompilesAlone COMMAND "${check}" headers "${CMAKE_CXX_COMPILER}"
         WORKING_DIRECTORY "${Skiff_SOURCE_DIR}")
set_tests_properties(Docs.EveryPublicHeaderCompilesAlone PROPERTIES LABELS long)
