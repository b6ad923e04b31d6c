if(CMAKE_CROSSCOMPILING OR NOT TARGET skiff-arcade)
  return()
endif()

set(run "${CMAKE_CURRENT_SOURCE_DIR}/run.sh" "${CMAKE_BINARY_DIR}")
add_test(NAME Consumer.BuildsNativelyFromThePackage COMMAND ${run} native configs)
# Each of these compiles the whole library again.
add_test(NAME Consumer.PublishesFromThePackage COMMAND ${run} web)
add_test(NAME Consumer.BuildsAndPublishesFromGit COMMAND ${run} git)
add_test(NAME Consumer.PublishesWithAMultiConfigGenerator COMMAND ${run} configs configs-web)
set_tests_properties(Consumer.PublishesFromThePackage Consumer.BuildsAndPublishesFromGit
                     Consumer.PublishesWithAMultiConfigGenerator PROPERTIES LABELS long)
# CPack writes its list of installed files into the build folder.
set_tests_properties(Consumer.BuildsNativelyFromThePackage Consumer.PublishesFromThePackage
                     Consumer.BuildsAndPublishesFromGit
                     Consumer.PublishesWithAMultiConfigGenerator PROPERTIES RESOURCE_LOCK cpack)
