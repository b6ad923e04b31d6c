# Run as a script: puts PROGRAM, its assets and ICON, the file LICENCES, and the DLLs and licences under LIBRARIES
# into OUTPUT/NAME-windows.zip, in a folder called NAME.
set(folder "${OUTPUT}/${NAME}")
file(REMOVE_RECURSE "${folder}" "${folder}-windows.zip")

cmake_path(REMOVE_EXTENSION PROGRAM LAST_ONLY OUTPUT_VARIABLE stem)
file(GLOB libraries "${LIBRARIES}/bin/*.dll")
file(COPY "${PROGRAM}" "${stem}-assets" ${libraries} "${LIBRARIES}/licences" DESTINATION "${folder}")
file(COPY_FILE "${ICON}" "${folder}/${NAME}.ico")
file(COPY_FILE "${LICENCES}" "${folder}/licences/Skiff.txt")
cmake_path(GET PROGRAM FILENAME program)
execute_process(COMMAND "${STRIP}" "${folder}/${program}" COMMAND_ERROR_IS_FATAL ANY)

# A zip marks its names as UTF-8 only if they were read in such a locale.
set(ENV{LC_ALL} C.UTF-8)
execute_process(COMMAND "${CMAKE_COMMAND}" -E tar cf "${NAME}-windows.zip" --format=zip -- "${NAME}"
                WORKING_DIRECTORY "${OUTPUT}" COMMAND_ERROR_IS_FATAL ANY)
