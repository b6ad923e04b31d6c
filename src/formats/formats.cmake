skiff_fetch(pugixml pugixml)
target_include_directories(skiff_core SYSTEM PRIVATE "${pugixml}/src")
skiff_use_headers(skiff_core rapidjson-dev rapidjson)

# The asset step stores map layers uncompressed for the web, where neither library is at hand.
if(NOT EMSCRIPTEN)
  skiff_use_headers(skiff_core libfast-float-dev fast_float)
  find_package(ZLIB REQUIRED)
  find_package(zstd CONFIG REQUIRED)
  target_link_libraries(skiff_core PRIVATE ZLIB::ZLIB
                        $<IF:$<TARGET_EXISTS:zstd::libzstd_shared>,zstd::libzstd_shared,zstd::libzstd_static>)
  # The engine and the asset step read pictures with the same code, so that a file is the same by either route.
  find_package(PNG REQUIRED)
  find_path(SKIFF_EXIF_INCLUDE_DIR libexif/exif-data.h REQUIRED)
  find_library(SKIFF_EXIF_LIBRARY exif REQUIRED)
  target_include_directories(skiff_core SYSTEM PRIVATE "${SKIFF_EXIF_INCLUDE_DIR}")
  target_link_libraries(skiff_core PRIVATE PNG::PNG "$<BUILD_INTERFACE:${SKIFF_EXIF_LIBRARY}>" $<INSTALL_INTERFACE:exif>)
  skiff_fetch(stb stb)
  target_include_directories(skiff_core SYSTEM PRIVATE "${stb}")
  set_source_files_properties("${CMAKE_CURRENT_LIST_DIR}/tiled/compression.cpp"
                              PROPERTIES COMPILE_DEFINITIONS SKIFF_HAS_DECOMPRESSORS)
endif()
