# Libraries that Skiff compiles from source, each pinned to an archive of its makers. See docs/architecture.md.
# Run as a script (cmake -P), it prints each one's folder in the cache and its Debian 13 source package, for ./dev.
include_guard(GLOBAL)

# skiff_pin(NAME VERSION text URL address SHA256 hash DEBIAN package_version FILES pattern...)
# DEBIAN names an original archive of Debian 13 with the same FILES. Those are installed, so they include the licence.
function(skiff_pin name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "VERSION;URL;SHA256;DEBIAN" "FILES")
  foreach(field IN ITEMS VERSION URL SHA256 FILES)
    set_property(GLOBAL PROPERTY SKIFF_${name}_${field} ${arg_${field}})
  endforeach()
  if(CMAKE_SCRIPT_MODE_FILE)
    message(STATUS "${name}-${arg_VERSION} ${arg_DEBIAN}")
  endif()
endfunction()

skiff_pin(pugixml VERSION 1.14
  URL https://github.com/zeux/pugixml/archive/refs/tags/v1.14.tar.gz
  SHA256 610f98375424b5614754a6f34a491adbddaaec074e9044577d965160ec103d2e
  DEBIAN pugixml_1.14 FILES LICENSE.md src/*)
# Debian has it only inside its Python binding.
skiff_pin(earcut VERSION 2.2.4
  URL https://github.com/mapbox/earcut.hpp/archive/refs/tags/v2.2.4.tar.gz
  SHA256 fcfa6a47a52d4c94dc960bdb747f17e077609235517b0bb5ce8097d6b747695a
  DEBIAN python-mapbox-earcut_1.0.3 FILES LICENSE include/mapbox/*)
skiff_pin(stb VERSION 5c20573
  URL https://github.com/nothings/stb/archive/5c205738c191bcb0abc65c4febfa9bd25ff35234.tar.gz
  SHA256 cfeab9f800961882d6d22ddf36e965523b33002f4f937de08321304c9ba72af3
  DEBIAN libstb_0.0~git20241109.5c20573+ds FILES LICENSE stb_image.h stb_rect_pack.h stb_image_resize2.h)
skiff_pin(libunibreak VERSION 6.1
  URL https://github.com/adah1972/libunibreak/archive/refs/tags/libunibreak_6_1.tar.gz
  SHA256 890674996168ef5ba143d80d49ab8b61594a4eb70198dcac76caf6e1bd264a41
  DEBIAN libunibreak_6.1 FILES LICENCE src/*.c src/*.h)
skiff_pin(box2d VERSION 2.4.1
  URL https://github.com/erincatto/box2d/archive/refs/tags/v2.4.1.tar.gz
  SHA256 d6b4650ff897ee1ead27cf77a5933ea197cbeef6705638dd181adc2e816b23c2
  DEBIAN box2d_2.4.1 FILES LICENSE include/box2d/* src/collision/* src/common/* src/dynamics/*)

# skiff_fetch(NAME VARIABLE)
# Sets VARIABLE to the folder with a pinned library's sources: the one that came with an installed Skiff, else the one
# that ./dev took from Debian, else a download. FETCHCONTENT_SOURCE_DIR_SKIFF_<NAME> names another.
function(skiff_fetch name variable)
  foreach(field IN ITEMS VERSION URL SHA256)
    get_property(${field} GLOBAL PROPERTY SKIFF_${name}_${field})
  endforeach()
  string(TOUPPER "FETCHCONTENT_SOURCE_DIR_SKIFF_${name}" given)
  cmake_path(GET CMAKE_CURRENT_FUNCTION_LIST_DIR PARENT_PATH root)
  foreach(store IN ITEMS "${root}" "$ENV{XDG_CACHE_HOME}/skiff" "$ENV{HOME}/.cache/skiff")
    if(NOT ${given} AND IS_DIRECTORY "${store}/sources/${name}-${VERSION}")
      set(${given} "${store}/sources/${name}-${VERSION}")
    endif()
  endforeach()

  include(FetchContent)
  # The library's own build is not wanted, so SOURCE_SUBDIR names a folder that it lacks.
  FetchContent_Declare(skiff_${name} URL "${URL}" URL_HASH SHA256=${SHA256} DOWNLOAD_EXTRACT_TIMESTAMP OFF
                       SOURCE_SUBDIR none)
  FetchContent_MakeAvailable(skiff_${name})
  FetchContent_GetProperties(skiff_${name} SOURCE_DIR folder)
  set(${variable} "${folder}" PARENT_SCOPE)
  set_property(GLOBAL APPEND PROPERTY SKIFF_FETCHED ${name})
endfunction()

# Sets `variable` to the FILES of a library that was fetched, and `folder` to what they are relative to.
function(_skiff_fetched_files name variable folder)
  get_property(patterns GLOBAL PROPERTY SKIFF_${name}_FILES)
  FetchContent_GetProperties(skiff_${name} SOURCE_DIR root)
  list(TRANSFORM patterns PREPEND "${root}/")
  file(GLOB files LIST_DIRECTORIES OFF RELATIVE "${root}" ${patterns})
  set(${variable} ${files} PARENT_SCOPE)
  set(${folder} "${root}" PARENT_SCOPE)
endfunction()

# Installs each library that was fetched, where `skiff_fetch` of the Skiff under `root` looks first.
function(skiff_install_fetched root)
  get_property(names GLOBAL PROPERTY SKIFF_FETCHED)
  foreach(name IN LISTS names)
    get_property(version GLOBAL PROPERTY SKIFF_${name}_VERSION)
    _skiff_fetched_files(${name} files folder)
    foreach(file IN LISTS files)
      cmake_path(GET file PARENT_PATH inner)
      install(FILES "${folder}/${file}" DESTINATION "${root}/sources/${name}-${version}/${inner}")
    endforeach()
  endforeach()
endfunction()

# Writes the licences of Skiff and of the libraries fetched so far into one file, to ship with a game.
function(skiff_write_licences output)
  file(READ "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../LICENSE" text)
  set(text "Skiff\n\n${text}")
  get_property(names GLOBAL PROPERTY SKIFF_FETCHED)
  foreach(name IN LISTS names)
    _skiff_fetched_files(${name} files folder)
    list(FILTER files INCLUDE REGEX "LICEN[CS]E")
    list(GET files 0 file)
    file(READ "${folder}/${file}" licence)
    string(APPEND text "\n-----\n\n${name}\n\n${licence}")
  endforeach()
  file(WRITE "${output}" "${text}")
endfunction()
