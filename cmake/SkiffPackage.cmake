# Install rules and packages. The build folder gets the same CMake package, so its `skiff` works in place.
include(CMakePackageConfigHelpers)

set(config lib/cmake/Skiff)
set(built_config "${CMAKE_BINARY_DIR}/${config}")

install(TARGETS skiff_core skiff_engine skiff_rigid skiff_net skiff_devtools EXPORT libraries ARCHIVE DESTINATION lib
        INCLUDES DESTINATION include)
install(DIRECTORY include/skiff DESTINATION include)
install(EXPORT libraries NAMESPACE Skiff:: FILE SkiffLibraries.cmake DESTINATION ${config})
export(EXPORT libraries NAMESPACE Skiff:: FILE "${built_config}/SkiffLibraries.cmake")

configure_file(cmake/SkiffConfig.cmake.in "${built_config}/SkiffConfig.cmake" @ONLY)
# A program written against one release works with every later one, and a web build has another pointer size.
write_basic_package_version_file("${built_config}/SkiffConfigVersion.cmake" COMPATIBILITY AnyNewerVersion
                                 ARCH_INDEPENDENT)
file(WRITE "${built_config}/source-folder.txt" "${Skiff_SOURCE_DIR}\n")
file(WRITE "${CMAKE_BINARY_DIR}/install/source-folder.txt" "../../../share/skiff\n")
install(FILES "${built_config}/SkiffConfig.cmake" "${built_config}/SkiffConfigVersion.cmake"
              "${CMAKE_BINARY_DIR}/install/source-folder.txt" DESTINATION ${config})

# Web builds compile the library from these.
install(DIRECTORY cmake include src DESTINATION share/skiff)
skiff_install_fetched(share/skiff)
# With the npm packages of its tools bundled in, so that a game's build needs none.
install(CODE "
  execute_process(COMMAND node [[${Skiff_SOURCE_DIR}/web/tools/prebundle.js]] [[${CMAKE_BINARY_DIR}/install/web]]
                  RESULT_VARIABLE failed)
  if(failed)
    message(FATAL_ERROR \"Installing Skiff needs Node.js, and `npm ci` to have run in its checkout.\")
  endif()")
install(DIRECTORY "${CMAKE_BINARY_DIR}/install/web" DESTINATION share/skiff)
install(DIRECTORY examples/starter DESTINATION share/skiff/examples)
install(FILES CMakeLists.txt LICENSE DESTINATION share/skiff)
install(DIRECTORY docs examples DESTINATION share/doc/skiff)
install(FILES README.md LICENSE DESTINATION share/doc/skiff)
install(FILES LICENSE DESTINATION share/doc/skiff RENAME copyright)

foreach(program IN ITEMS skiff skiff-pack skiff-arcade skiff-mines skiff-sokoban skiff-platformer)
  if(TARGET ${program})
    install(TARGETS ${program} RUNTIME DESTINATION bin)
  endif()
endforeach()

if(TARGET skiff-arcade)
  get_target_property(arcade_assets skiff-arcade SKIFF_ASSETS_DIR)
  install(DIRECTORY "${arcade_assets}/" DESTINATION share/skiff-arcade)
  install(FILES arcade/skiff-arcade.desktop DESTINATION share/applications)
  install(FILES arcade/icon.svg DESTINATION share/icons/hicolor/scalable/apps RENAME skiff-arcade.svg)
endif()

set(CPACK_GENERATOR TGZ DEB)
set(CPACK_PACKAGE_NAME skiff)
set(CPACK_PACKAGE_VENDOR Skiff)
set(CPACK_PACKAGE_CONTACT "The Skiff project")
set(CPACK_PACKAGE_DESCRIPTION "The library, its CMake package and tools, and an arcade of games made with it.")
set(CPACK_PACKAGE_FILE_NAME "skiff-${Skiff_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR}")
set(CPACK_RESOURCE_FILE_LICENSE "${Skiff_SOURCE_DIR}/LICENSE")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# SDL loads these by name.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libgl1, libgles2")
# Players need only the libraries that the programs link. These are for making games.
set(for_makers g++ cmake make ninja-build nodejs pkg-config git librsvg2-bin lame glslang-tools
    libutfcpp-dev rapidjson-dev libfast-float-dev zlib1g-dev
    libzstd-dev libpng-dev libcli11-dev libsdl2-dev libsdl2-image-dev libsdl2-mixer-dev libmpg123-dev libfreetype-dev
    libcurl4-openssl-dev libwebsockets-dev libharfbuzz-dev libfribidi-dev libfontconfig-dev libegl-dev libgles-dev libgl1-mesa-dri fonts-dejavu-core)
list(JOIN for_makers ", " CPACK_DEBIAN_PACKAGE_RECOMMENDS)
include(CPack)
