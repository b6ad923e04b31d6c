skiff_add_tests(screens_tests FOLDERS . LINK arcade_scenes game_testing)
if(TARGET screens_tests)
  target_include_directories(screens_tests PRIVATE ../../src)
endif()
