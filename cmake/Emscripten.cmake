# A toolchain file that finds Emscripten: on PATH if it is new enough, else where ./dev installs it.
# Run as a script (cmake -P), it prints the folder that it found.

function(skiff_find_emscripten variable)
  set(oldest 3.1.58)
  set(cache "$ENV{HOME}/.cache/skiff")
  if(NOT "$ENV{XDG_CACHE_HOME}" STREQUAL "")
    set(cache "$ENV{XDG_CACHE_HOME}/skiff")
  endif()
  set(roots "${cache}/emscripten-${oldest}/lib/emscripten-${oldest}")

  find_program(config em-config NO_CACHE NO_CMAKE_FIND_ROOT_PATH)
  if(config)
    execute_process(COMMAND "${config}" EMSCRIPTEN_ROOT OUTPUT_VARIABLE on_path
                    OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
    list(PREPEND roots ${on_path})
  endif()

  foreach(root IN LISTS roots)
    if(EXISTS "${root}/emscripten-version.txt")
      file(READ "${root}/emscripten-version.txt" version)
      string(REGEX MATCH "[0-9.]+" version "${version}")
      if(version VERSION_GREATER_EQUAL oldest)
        set(${variable} "${root}" PARENT_SCOPE)
        return()
      endif()
    endif()
  endforeach()
  message(FATAL_ERROR "Web builds need Emscripten ${oldest} or newer. Put its em++ on PATH, "
                      "or let `./dev build web` in Skiff's checkout install it.")
endfunction()

skiff_find_emscripten(skiff_emscripten_root)
if(CMAKE_SCRIPT_MODE_FILE)
  message(STATUS "${skiff_emscripten_root}")
else()
  include("${skiff_emscripten_root}/cmake/Modules/Platform/Emscripten.cmake")
endif()
