# Each module's tests mirror its folder, and may include its internal headers.
function(skiff_add_module_tests library)
  foreach(module IN LISTS ARGN)
    skiff_add_tests(${module}_tests FOLDERS ${module} LINK ${library})
    if(TARGET ${module}_tests)
      target_include_directories(${module}_tests PRIVATE ../src)
    endif()
  endforeach()
endfunction()

skiff_add_module_tests(Skiff::Core core formats physics paths)
skiff_add_module_tests(Skiff::Skiff platform storage audio ui)
skiff_add_module_tests(Skiff::Rigid rigid)
skiff_add_module_tests(Skiff::Net net)

# These are tested through running scenes, so one program serves them all.
skiff_add_tests(engine_tests FOLDERS input replay render assets scene animation drawables effects stage app devtools
                LINK Skiff::Skiff)
if(TARGET engine_tests)
  target_include_directories(engine_tests PRIVATE ../src)
  skiff_link_dev_tools(engine_tests all)
endif()

skiff_add_folders(*)
