# One program plays every example, and its page shows the source of the one that is playing.
set(examples sprites shapes text dialogue tweens scripts particles camera input physics widgets custom skin
             views pixels canvas shader effects transitions masks lights meshes curves)

foreach(example IN LISTS examples)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${example}.hpp)
  file(READ ${example}.hpp source)
  string(REGEX REPLACE ".*using namespace skiff;\n\n(.*)\n\n} // namespace gallery\n" "\\1" source "${source}")
  string(REPLACE "&" "&amp;" source "${source}")
  string(REPLACE "<" "&lt;" source "${source}")
  string(REPLACE "{" "&#123;" source "${source}")
  string(APPEND links "<a href=\"?example=${example}\">${example}</a>")
  string(APPEND listings "<pre id=\"source-${example}\" tabindex=\"0\" hidden>${source}</pre>\n")
endforeach()
configure_file(page.html.in page.html @ONLY)

skiff_add_game(gallery SOURCES main.cpp ASSETS ../starter/assets assets TITLE "Skiff examples"
               PAGE "${CMAKE_CURRENT_BINARY_DIR}/page.html")

if(NOT EMSCRIPTEN)
  foreach(example IN LISTS examples)
    add_test(NAME Gallery.${example} COMMAND gallery ${example} --headless --monkey --ticks 600)
    # All but the last line would be a warning or an error.
    set_tests_properties(Gallery.${example} PROPERTIES PASS_REGULAR_EXPRESSION "^ticks=600 hash=[0-9a-f]+\n$")
  endforeach()
endif()
