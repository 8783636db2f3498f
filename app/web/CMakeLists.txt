add_executable(workbench browser_canvas.cpp main.cpp no_results_file.cpp)
target_link_libraries(workbench PRIVATE waiter_web embind)
set_target_properties(workbench PROPERTIES SUFFIX .mjs)

# This Emscripten's binaryen cannot optimize at more than -O1.
target_link_options(workbench PRIVATE -O1 -sENVIRONMENT=worker -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0
  -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=2MB -sEXPORTED_RUNTIME_METHODS=HEAPU8
  -sINCOMING_MODULE_JS_API=wasmBinary,locateFile)
