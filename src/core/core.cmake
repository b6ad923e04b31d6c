skiff_use_headers(skiff_core libutfcpp-dev utf8.h utf8)
skiff_fetch(earcut earcut)
target_include_directories(skiff_core SYSTEM PRIVATE "${earcut}/include")
# Clang 19 finds a deprecated call inside libstdc++ 12's std::stable_sort.
set_source_files_properties("${CMAKE_CURRENT_LIST_DIR}/triangulate.cpp" PROPERTIES COMPILE_OPTIONS
                            "$<$<CXX_COMPILER_ID:Clang>:-Wno-deprecated-declarations>")

# A browser converts encodings itself.
if(NOT EMSCRIPTEN AND NOT WIN32)
  find_package(Iconv REQUIRED)
  if(NOT Iconv_IS_BUILT_IN)
    target_include_directories(skiff_core SYSTEM PRIVATE ${Iconv_INCLUDE_DIRS})
    target_link_libraries(skiff_core PRIVATE ${Iconv_LIBRARIES})
  endif()
endif()

if(WIN32)
  target_link_libraries(skiff_core PRIVATE ole32 oleaut32 uuid)
  # The macros of <windows.h> must not reach other sources, and every program links the second file.
  set_source_files_properties("${CMAKE_CURRENT_LIST_DIR}/transcode_windows.cpp" "${CMAKE_CURRENT_LIST_DIR}/mingw_paths.cpp"
                              PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endif()
