# Turns a game's program into a web site. skiff_add_game calls this under Emscripten.
include_guard(GLOBAL)

# Sets `variable` to the Node.js that Emscripten itself runs, so that a game's build needs no other.
function(skiff_find_node variable)
  if(NOT SKIFF_NODE)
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

function(skiff_link_for_web target web)
  set(optimize -O1 --profiling-funcs)
  if(NOT SKIFF_WEB_QUICK)
    # These serve gzip, which finds repeats among small functions that lie side by side. docs/performance.md has what
    # each is worth. Binaryen is asked for -Oz directly, since Emscripten's own -Oz ends by shuffling the functions.
    # The symbol map keeps their names until then, and afterwards explains a player's stack trace.
    set(passes --one-caller-inline-max-function-size=20 --always-inline-max-function-size=6 -Oz -Oz
               --reorder-functions-by-name)
    list(JOIN passes , passes)
    set(optimize -O2 --emit-symbol-map -sBINARYEN_EXTRA_PASSES=${passes} -Wl,-mllvm=-inline-threshold=-15000)
  endif()
  # Skiff's objects are bitcode, so they are optimised as a whole without -flto here, which would only have
  # Emscripten build its system libraries a second time.
  target_link_options(${target} PRIVATE
    "$<$<NOT:$<CONFIG:Debug>>:${optimize}>" -fno-exceptions "--js-library=${web}/emscripten-library.js"
    -sENVIRONMENT=web -sMODULARIZE -sEXPORT_NAME=startProgram -sINCOMING_MODULE_JS_API=instantiateWasm
    -sMALLOC=emmalloc -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB -sFILESYSTEM=0
    -sDYNAMIC_EXECUTION=0 -sTEXTDECODER=2 -sAUTO_NATIVE_LIBRARIES=0
    -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sGL_TRACK_ERRORS=0
    -sGL_SUPPORT_AUTOMATIC_ENABLE_EXTENSIONS=0 -sGL_ENABLE_GET_PROC_ADDRESS=0 -sGL_WORKAROUND_SAFARI_GETCONTEXT_BUG=0)
  if(EMSCRIPTEN_VERSION VERSION_LESS 4)
    target_link_options(${target} PRIVATE -sWASM_BIGINT)
  endif()
  set_property(TARGET ${target} APPEND PROPERTY LINK_DEPENDS "${web}/emscripten-library.js")
endfunction()

# skiff_web_game(TARGET [TITLE text] [ASSETS folder] [DEPENDS file_or_target...] [SITE folder] [ICON file]
#                [COLOR css_colour] [PAGE template.html] [URL address])
# Adds TARGET_site (the site), TARGET_single (one HTML file beside it) and TARGET_serve (live reload).
# ASSETS is the folder of built assets, and DEPENDS is what builds it.
function(skiff_web_game target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "TITLE;ASSETS;SITE;ICON;COLOR;PAGE;URL" "DEPENDS")
  skiff_find_node(node)
  skiff_find_web_tools(web "${node}")
  set(default_TITLE "${target}")
  set(default_SITE "${CMAKE_BINARY_DIR}/site/${target}")
  set(default_ICON "${web}/icon.svg")
  set(default_COLOR "#12162b")
  skiff_link_for_web(${target} "${web}")

  set(settings "{\"script\": \"$<TARGET_FILE:${target}>\"")
  foreach(name TITLE ASSETS SITE ICON COLOR PAGE URL)
    if("${arg_${name}}" STREQUAL "")
      set(arg_${name} "${default_${name}}")
    elseif(NOT name MATCHES "TITLE|COLOR|URL")
      cmake_path(ABSOLUTE_PATH arg_${name} NORMALIZE)
    endif()
    string(REGEX REPLACE "([\\\"])" "\\\\\\1" value "${arg_${name}}")
    string(TOLOWER ${name} key)
    string(APPEND settings ", \"${key}\": \"${value}\"")
  endforeach()
  string(APPEND settings ", \"licences\": \"${CMAKE_BINARY_DIR}/skiff-licences.txt\"")
  string(APPEND settings ", \"cache\": \"${CMAKE_BINARY_DIR}/skiff-site-cache\"")
  string(APPEND settings ", \"minify\": $<IF:$<OR:$<CONFIG:Debug>,$<BOOL:${SKIFF_WEB_QUICK}>>,false,true>}")
  # Each configuration has a program of its own. The site is that of the one built last.
  set(settings_file "${CMAKE_CURRENT_BINARY_DIR}/${target}.site.json")
  if(CMAKE_CONFIGURATION_TYPES MATCHES ";")
    set(settings_file "${CMAKE_CURRENT_BINARY_DIR}/$<CONFIG>/${target}.site.json")
  endif()
  file(GENERATE OUTPUT "${settings_file}" CONTENT "${settings}")

  # Like the asset step, this runs on every build and writes only what changed.
  set(inputs ${target} ${arg_DEPENDS})
  add_custom_target(${target}_site DEPENDS ${inputs} COMMENT "Making the site ${arg_SITE}"
                    COMMAND "${node}" "${web}/tools/site.js" "${settings_file}" VERBATIM)
  get_target_property(excluded ${target} EXCLUDE_FROM_ALL)
  if(NOT excluded)
    set_target_properties(${target}_site PROPERTIES EXCLUDE_FROM_ALL FALSE)
  endif()

  add_custom_target(${target}_single DEPENDS ${inputs} COMMENT "Making the page ${arg_SITE}.html"
                    COMMAND "${node}" "${web}/tools/site.js" "${settings_file}" --single-file VERBATIM)
  add_custom_target(${target}_serve USES_TERMINAL VERBATIM
    COMMAND "${node}" "${web}/tools/serve.js" "${arg_SITE}" --open --watch "${CMAKE_SOURCE_DIR}"
            -- "${CMAKE_COMMAND}" --build "${CMAKE_BINARY_DIR}" "--config=$<CONFIG>" --target ${target}_site)
  add_dependencies(${target}_serve ${target}_site)
endfunction()
