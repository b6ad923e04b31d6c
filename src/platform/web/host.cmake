# The web host, and the compiler settings of all code that runs beside it.

# A page has one thread and never exits, so statics need neither locks nor destructors.
target_compile_options(skiff_core PUBLIC -fno-exceptions -fno-rtti -msimd128 -mnontrapping-fptoint -mbulk-memory
                                         -fno-threadsafe-statics -fno-c++-static-destructors
                                         "$<$<NOT:$<CONFIG:Debug>>:-Oz>")
if(NOT SKIFF_WEB_QUICK)
  # LLVM overrates the size of a call in WebAssembly, and so inlines what only adds to the download.
  target_compile_options(skiff_core PUBLIC "$<$<NOT:$<CONFIG:Debug>>:-flto;SHELL:-mllvm -inline-call-penalty=0>")
endif()

skiff_sources(web_sources platform/web)
target_sources(skiff_engine PRIVATE ${web_sources})
