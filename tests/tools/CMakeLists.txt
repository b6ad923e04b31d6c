# These run Tiled, librsvg and LAME. On Windows, tests/windows/tools.sh compares the tools with Linux's instead.
if(NOT WIN32)
  skiff_add_tests(tools_tests FOLDERS . LINK skiff_commands)
endif()
