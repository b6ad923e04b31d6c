# Turns a game's program into a web site. skiff_add_game calls this under Emscripten.
include_guard(GLOBAL)
include("${CMAKE_CURRENT_LIST_DIR}/SkiffNode.cmake")

function(skiff_link_for_web target web)
  set(optimize -O1 --profiling-funcs)
  if(SKIFF_DEVELOP AND DEFINED ENV{SKIFF_SHRUNK_SITES} AND NOT " $ENV{SKIFF_SHRUNK_SITES} " MATCHES " ${target} ")
    list(APPEND optimize -Wl,--lto-O0)
  elseif(NOT SKIFF_WEB_QUICK)
    # These serve gzip, which finds repeats among small functions that lie side by side. docs/performance.md has what
    # each is worth. Binaryen is asked for -Oz directly, since Emscripten's own -Oz ends by shuffling the functions.
    # The symbol map keeps their names until then, and afterwards explains a player's stack trace.
    set(passes --one-caller-inline-max-function-size=20,-Oz,-Oz,--reorder-functions-by-name)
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
#                [COLOR css_colour] [PAGE template.html] [URL address] [SCRIPT module.js] [RELAY address] [WORDS json])
# Adds TARGET_site (the site, of the configuration built last) and TARGET_single (one HTML file beside it).
# ASSETS is the folder of built assets, and DEPENDS is what builds it.
function(skiff_web_game target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "TITLE;ASSETS;SITE;ICON;COLOR;PAGE;URL;SCRIPT;RELAY;WORDS" "DEPENDS")
  skiff_find_node(node)
  skiff_find_web_tools(web "${node}")
  set(default_TITLE "${target}")
  set(default_SITE "${CMAKE_BINARY_DIR}/site/${target}")
  set(default_ICON "${web}/icon.svg")
  set(default_COLOR "#12162b")
  skiff_link_for_web(${target} "${web}")

  set(arg_PAGESCRIPT "${arg_SCRIPT}")
  set(default_PORTAL "${SKIFF_PORTAL}")
  if(SKIFF_RELAY)
    set(arg_RELAY "${SKIFF_RELAY}")
  endif()

  set(settings "{\"script\": \"$<TARGET_FILE:${target}>\"")
  foreach(name TITLE ASSETS SITE ICON COLOR PAGE URL PAGESCRIPT RELAY PORTAL WORDS)
    if("${arg_${name}}" STREQUAL "")
      set(arg_${name} "${default_${name}}")
    elseif(NOT name MATCHES "TITLE|COLOR|URL|RELAY")
      cmake_path(ABSOLUTE_PATH arg_${name} NORMALIZE)
    endif()
    string(REGEX REPLACE "([\\\"])" "\\\\\\1" value "${arg_${name}}")
    string(TOLOWER ${name} key)
    string(REPLACE pagescript pageScript key ${key})
    string(APPEND settings ", \"${key}\": \"${value}\"")
  endforeach()
  string(APPEND settings ", \"licences\": \"${CMAKE_BINARY_DIR}/skiff-licences.txt\"")
  string(APPEND settings ", \"cache\": \"${CMAKE_BINARY_DIR}/skiff-site-cache\"")
  string(APPEND settings ", \"minify\": $<IF:$<OR:$<CONFIG:Debug>,$<BOOL:${SKIFF_WEB_QUICK}>>,false,true>}")
  skiff_write_settings(settings_file ${target}.site.json "${settings}")
  set_target_properties(${target} PROPERTIES SKIFF_SITE_SETTINGS "${settings_file}")

  # Like the asset step, this runs on every build and writes only what changed.
  set(inputs ${target} ${arg_DEPENDS})
  add_custom_target(${target}_site DEPENDS ${inputs} COMMENT "Making the site ${arg_SITE}"
                    COMMAND "${node}" "${web}/tools/write_site.js" "${settings_file}" VERBATIM)
  get_target_property(excluded ${target} EXCLUDE_FROM_ALL)
  if(NOT excluded)
    set_target_properties(${target}_site PROPERTIES EXCLUDE_FROM_ALL FALSE)
  endif()

  add_custom_target(${target}_single DEPENDS ${inputs} COMMENT "Making the page ${arg_SITE}.html"
                    COMMAND "${node}" "${web}/tools/write_site.js" "${settings_file}" --single-file VERBATIM)
endfunction()
