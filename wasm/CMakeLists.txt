file(GLOB sources CONFIGURE_DEPENDS src/*.cpp)
add_executable(wheelwork_wasm ${sources})
wheelwork_compile_by_folder(wheelwork_wasm)
set_target_properties(wheelwork_wasm PROPERTIES OUTPUT_NAME wheelwork)
target_include_directories(wheelwork_wasm PRIVATE ${PROJECT_SOURCE_DIR}/core/src)
target_link_libraries(wheelwork_wasm PRIVATE wheelwork::wheelwork embind)
# The package loads the binary itself, so the glue needs no Node code that a bundler would stumble over.
target_link_options(wheelwork_wasm PRIVATE
  -fwasm-exceptions -msimd128 -sMODULARIZE -sEXPORT_ES6 -sUSE_ES6_IMPORT_META=0 -sENVIRONMENT=web,worker
  -sINCOMING_MODULE_JS_API=wasmBinary -sFILESYSTEM=0 -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB
  -sDYNAMIC_EXECUTION=0 -sWASM_ASYNC_COMPILATION=0 -sEXPORTED_RUNTIME_METHODS=HEAPF64)

target_compile_options(wheelwork_wasm PRIVATE -Oz)
target_link_options(wheelwork_wasm PRIVATE -O2)

# These folders read, build and report. That is most of the download and little of the running time.
foreach(layer solids format model kinds gearbox_spec math_text planar_shapes solver_start)
  target_compile_options(wheelwork_${layer} PRIVATE -Oz)
endforeach()
# The same, but for the loop over a gear pair's loads, which -Oz would slow.
target_compile_options(wheelwork_analysis PRIVATE -Os)
