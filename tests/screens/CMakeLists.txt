skiff_add_tests(screens_tests FOLDERS . LINK arcade_scenes game_testing $<TARGET_NAME_IF_EXISTS:platformer_runs>)
if(TARGET screens_tests)
  target_include_directories(screens_tests PRIVATE ../../src)
  add_test(NAME monkey_for_ten_minutes COMMAND screens_tests --gtest_filter=*MonkeyKeeps*
           WORKING_DIRECTORY "${Skiff_SOURCE_DIR}")
  set_tests_properties(monkey_for_ten_minutes PROPERTIES LABELS long ENVIRONMENT SKIFF_MONKEY_MINUTES=10)
endif()
