# What differs between compilers and systems.
include_guard(GLOBAL)

# Gives `core`, and so every program that links it, the same arithmetic and the same text on every system.
function(skiff_settle_system core)
  # Fused multiply-adds round differently, so a recording would not replay on another processor.
  if(NOT MSVC)
    target_compile_options(${core} PUBLIC $<$<COMPILE_LANGUAGE:CXX>:-ffp-contract=off>)
  elseif(CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
    target_compile_options(${core} PUBLIC "$<$<COMPILE_LANGUAGE:CXX>:/clang:-ffp-contract=off;/utf-8>")
  else()
    # Since Visual Studio 2022, /fp:precise does not fuse. Warning 5030 is about the [[gnu::...]] hints.
    target_compile_options(${core} PUBLIC "$<$<COMPILE_LANGUAGE:CXX>:/fp:precise;/utf-8;/bigobj;/wd5030>")
  endif()
  if(NOT WIN32)
    return()
  endif()

  target_compile_definitions(${core} PUBLIC NOMINMAX _CRT_SECURE_NO_WARNINGS)
  # The stack is as deep as on Linux. The manifest makes arguments, variables and paths UTF-8.
  if(MSVC)
    set(manifest cmake/windows/program.manifest)
    target_link_options(${core} INTERFACE /STACK:8388608)
  else()
    set(manifest cmake/windows/program.rc)
    target_link_options(${core} INTERFACE LINKER:--stack,8388608)
  endif()
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    target_compile_options(${core} PUBLIC $<$<COMPILE_LANGUAGE:CXX>:-Wa,-mbig-obj>)
    if(CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
      # See src/core/mingw_paths.cpp.
      target_link_options(${core} INTERFACE LINKER:--wrap=mbrtowc,--undefined=__wrap_mbrtowc)
    endif()
  endif()
  cmake_path(SET source NORMALIZE "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../${manifest}")
  set(in_program "$<STREQUAL:$<TARGET_PROPERTY:TYPE>,EXECUTABLE>")
  target_sources(${core} INTERFACE "$<BUILD_INTERFACE:$<${in_program}:${source}>>"
                                   "$<INSTALL_INTERFACE:$<${in_program}:$<INSTALL_PREFIX>/share/skiff/${manifest}>>")
endfunction()
