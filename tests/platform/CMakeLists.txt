if(TARGET platform_tests)
  target_link_libraries(platform_tests PRIVATE Skiff::HostLibraries)
  # Their definitions are not those of the headers that the other tests share.
  set_target_properties(platform_tests PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)
  # It includes <windows.h>, whose macros must not reach other sources.
  set_source_files_properties(windows_test.cpp TARGET_DIRECTORY platform_tests PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endif()
