if(TARGET platform_tests)
  target_link_libraries(platform_tests PRIVATE Skiff::HostLibraries)
  # It includes <windows.h>, whose macros must not reach other sources.
  set_source_files_properties(windows_test.cpp TARGET_DIRECTORY platform_tests PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endif()
