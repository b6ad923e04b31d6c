if(CMAKE_CROSSCOMPILING)
  return()
endif()

skiff_add_tests(releases_tests FOLDERS arcade LINK arcade_scenes game_testing)

set(work "${CMAKE_CURRENT_BINARY_DIR}/work")
add_test(NAME Releases.PackageInstalls COMMAND "${CMAKE_COMMAND}" --install "${CMAKE_BINARY_DIR}" --prefix "${work}/prefix")
# CPack writes the same list of installed files.
set_tests_properties(Releases.PackageInstalls PROPERTIES FIXTURES_SETUP installed RESOURCE_LOCK cpack)

function(skiff_add_release_test name step)
  add_test(NAME Releases.${name} WORKING_DIRECTORY "${Skiff_SOURCE_DIR}"
           COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/programs.sh" ${step} "${work}/prefix" "${work}")
  set_tests_properties(Releases.${name} PROPERTIES FIXTURES_REQUIRED installed ${ARGN})
endfunction()

skiff_add_release_test(ProgramsBuildAndRunNatively native FIXTURES_SETUP programs COST 100)
# A package that was built with sanitizers links only with its own compiler and flags.
set_property(TEST Releases.ProgramsBuildAndRunNatively
             PROPERTY ENVIRONMENT "CXX=${CMAKE_CXX_COMPILER}" "LDFLAGS=${CMAKE_CXX_FLAGS_RELEASE}")
skiff_add_release_test(ProgramsBuildAndRunInAPage web COST 100)
skiff_add_release_test(ProgramsTakeTheirOptions options FIXTURES_REQUIRED programs)
skiff_add_release_test(RecordingsReplayOrWarn recordings FIXTURES_REQUIRED programs)
