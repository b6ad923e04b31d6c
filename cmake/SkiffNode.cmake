# Finds what runs the tools in web/tools, and hands them their settings.
include_guard(GLOBAL)

# Sets `variable` to the Node.js that Emscripten itself runs, so that a game's build needs no other.
# A native build takes any.
function(skiff_find_node variable)
  if(NOT EMSCRIPTEN)
    file(GLOB emscriptens "$ENV{XDG_CACHE_HOME}/skiff/emscripten-*/bin" "$ENV{HOME}/.cache/skiff/emscripten-*/bin")
    find_program(SKIFF_NODE NAMES node nodejs PATHS ${emscriptens} DOC "The Node.js that watches a game's files")
    if(NOT SKIFF_NODE)
      message(FATAL_ERROR "Rebuilding a game on each change needs Node.js. On Debian: apt install nodejs")
    endif()
  elseif(NOT SKIFF_NODE)
    execute_process(COMMAND "${EMSCRIPTEN_ROOT_PATH}/em-config" NODE_JS OUTPUT_VARIABLE node
                    OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
    # It may be printed as a Python list of the program and its options.
    string(REGEX REPLACE "^\\['([^']*)'.*" "\\1" node "${node}")
    set(SKIFF_NODE "${node}" CACHE FILEPATH "The Node.js that makes and serves sites")
  endif()
  set(${variable} "${SKIFF_NODE}" PARENT_SCOPE)
endfunction()

# Sets `variable` to a form of web/ whose tools can run. An installed Skiff's are prebundled, and a checkout has
# their npm packages. Bare sources, as FetchContent gives, are copied into the build folder and get them there.
function(skiff_find_web_tools variable node)
  cmake_path(GET CMAKE_CURRENT_FUNCTION_LIST_DIR PARENT_PATH root)
  if(EXISTS "${root}/web/LICENSES.txt" OR EXISTS "${root}/node_modules/esbuild")
    set(${variable} "${root}/web" PARENT_SCOPE)
    return()
  endif()

  set(copy "${CMAKE_BINARY_DIR}/skiff-web-tools")
  set(${variable} "${copy}/web" PARENT_SCOPE)
  file(GLOB_RECURSE sources RELATIVE "${root}" "${root}/web/*")
  foreach(source IN LISTS sources ITEMS package.json package-lock.json)
    configure_file("${root}/${source}" "${copy}/${source}" COPYONLY)
  endforeach()
  set(stamp "${copy}/node_modules/.installed")
  if(EXISTS "${stamp}" AND "${stamp}" IS_NEWER_THAN "${copy}/package-lock.json")
    return()
  endif()
  cmake_path(GET node PARENT_PATH node_folder)
  find_program(SKIFF_NPM NAMES npm.cmd npm HINTS "${node_folder}" NO_CMAKE_FIND_ROOT_PATH)
  if(NOT SKIFF_NPM)
    message(FATAL_ERROR "Skiff's sources need npm to fetch the libraries of their web tools (on Debian: "
                        "apt install npm). An installed Skiff needs none.")
  endif()
  message(NOTICE "Fetching the libraries of Skiff's web tools into ${copy}")
  execute_process(COMMAND "${CMAKE_COMMAND}" -E env --modify "PATH=path_list_prepend:${node_folder}"
                          "${SKIFF_NPM}" ci --omit=dev --ignore-scripts --no-audit --no-fund --loglevel=error
                  WORKING_DIRECTORY "${copy}" COMMAND_ERROR_IS_FATAL ANY)
  file(TOUCH "${stamp}")
endfunction()

# Sets `variable` to the further arguments as JSON strings, with commas between them.
function(skiff_json_strings variable)
  set(strings "")
  foreach(text IN LISTS ARGN)
    string(REGEX REPLACE "([\\\"])" "\\\\\\1" text "${text}")
    list(APPEND strings "\"${text}\"")
  endforeach()
  list(JOIN strings ", " strings)
  set(${variable} "${strings}" PARENT_SCOPE)
endfunction()

# Writes `json` into the file `name` of the present build folder, and sets `variable` to its path.
function(skiff_write_settings variable name json)
  # Each configuration has a program of its own.
  set(path "${CMAKE_CURRENT_BINARY_DIR}/${name}")
  if(CMAKE_CONFIGURATION_TYPES MATCHES ";")
    set(path "${CMAKE_CURRENT_BINARY_DIR}/$<CONFIG>/${name}")
  endif()
  file(GENERATE OUTPUT "${path}" CONTENT "${json}")
  set(${variable} "${path}" PARENT_SCOPE)
endfunction()
