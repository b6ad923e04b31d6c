# Writes `font` to `output` with only the characters in `ranges`.
function(_skiff_subset_font font output ranges)
  if(NOT "${font}" IS_NEWER_THAN "${output}" AND NOT "${CMAKE_CURRENT_FUNCTION_LIST_FILE}" IS_NEWER_THAN "${output}")
    return()
  endif()
  # Debian installs fontTools for its own Python, which need not be the first on PATH.
  foreach(python IN ITEMS /usr/bin/python3 python3)
    execute_process(COMMAND "${python}" -m fontTools.subset "${font}" "--output-file=${output}"
                            "--unicodes=${ranges}" --layout-features+=tnum --no-hinting
                            --name-IDs+=13,14
                    RESULT_VARIABLE failed ERROR_QUIET)
    if(NOT failed)
      return()
    endif()
  endforeach()
  message(WARNING "The typeface is shipped whole, since fontTools is missing (Debian: python3-fonttools).")
  file(COPY_FILE "${font}" "${output}")
endfunction()

# skiff_typeface(VARIABLE)
# Sets VARIABLE to a folder with Rubik and its licence, for use among ASSETS. regular.ttf and bold.ttf have what
# English and Polish need; regular-more.ttf and bold-more.ttf the other Latin letters, Cyrillic and Arabic.
function(skiff_typeface variable)
  set(folder "${CMAKE_BINARY_DIR}/typeface")
  set(${variable} "${folder}" PARENT_SCOPE)
  file(MAKE_DIRECTORY "${folder}")
  find_path(SKIFF_RUBIK 400Regular/Rubik_400Regular.ttf PATHS "${Skiff_SOURCE_DIR}" "${Skiff_SOURCE_DIR}/.."
            PATH_SUFFIXES node_modules/@expo-google-fonts/rubik NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH)
  if(NOT SKIFF_RUBIK)
    message(WARNING "The arcade will lack its typeface. Run `npm ci` (or ./dev build), then configure again.")
    return()
  endif()
  set(first 20-7E A0-BF D3 D7 F3 F7 104-107 118-119 141-144 15A-15B 179-17C 2010-2027 2030 2039-203A 20AC 2116 2122
            2190-2193 2212 2248 2264-2265)
  set(more C0-D2 D4-D6 D8-F2 F4-F6 F8-103 108-117 11A-140 145-159 15C-178 17D-17F 218-21B 2BC 300-308 400-45F 490-491
           60C-670 67E 686 698 6A9 6AF 6C0 6CC 6F0-6F9 200C-200F)
  list(JOIN first , first)
  list(JOIN more , more)
  set(names regular bold)
  set(weights 400Regular 600SemiBold)
  foreach(name weight IN ZIP_LISTS names weights)
    _skiff_subset_font("${SKIFF_RUBIK}/${weight}/Rubik_${weight}.ttf" "${folder}/${name}.ttf" "${first}")
    _skiff_subset_font("${SKIFF_RUBIK}/${weight}/Rubik_${weight}.ttf" "${folder}/${name}-more.ttf" "${more}")
  endforeach()
  file(COPY_FILE "${SKIFF_RUBIK}/LICENSE_FONT" "${folder}/OFL.txt" ONLY_IF_DIFFERENT)
endfunction()
