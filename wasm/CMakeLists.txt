file(GLOB sources CONFIGURE_DEPENDS src/*.cpp)
add_library(wheelwork_bindings OBJECT ${sources})
wheelwork_compile_by_folder(wheelwork_bindings)
target_include_directories(wheelwork_bindings PRIVATE ${PROJECT_SOURCE_DIR}/core/src)
target_link_libraries(wheelwork_bindings PRIVATE wheelwork::wheelwork)

# These folders read, build and report. That is most of the download and little of the running time.
foreach(folder bindings solids solids_gearbox solids_meshing format format_csv model kinds kinds_drawing gearbox_spec math_text
    planar_shapes solver_start)
  target_compile_options(wheelwork_${folder} PRIVATE -Oz)
endforeach()
# The same, but for the loop over a gear pair's loads, which -Oz would slow.
target_compile_options(wheelwork_analysis PRIVATE -Os)

# The second module has these folders, and whatever only they use. `solids` leaves out solids_gearbox and solids_meshing,
# with which the front page draws.
set(second_folders analysis arm format_csv kinds_drawing solids)

get_target_property(first_folders wheelwork WHEELWORK_FOLDERS)
list(REMOVE_ITEM first_folders ${second_folders})
list(TRANSFORM first_folders REPLACE .+ "$<TARGET_OBJECTS:wheelwork_\\0>" OUTPUT_VARIABLE first_objects)
list(TRANSFORM second_folders REPLACE .+ "$<TARGET_OBJECTS:wheelwork_\\0>" OUTPUT_VARIABLE second_objects)
list(PREPEND first_objects $<TARGET_OBJECTS:wheelwork_bindings> $<TARGET_OBJECTS:wheelwork>)
foreach(folder IN LISTS second_folders)
  # A global's constructor would run at the start, before the second module is there.
  target_compile_options(wheelwork_${folder} PRIVATE -Werror=global-constructors)
endforeach()

# The package loads the binaries itself, so the glue needs no Node code that a bundler would stumble over. At -O1 the link
# leaves each function as it is, with its name. Binaryen optimises them after the split.
add_link_options(
  -O1 --profiling-funcs -Wl,--no-demangle
  -fwasm-exceptions -msimd128 -lembind -sMODULARIZE -sEXPORT_ES6 -sUSE_ES6_IMPORT_META=0 -sENVIRONMENT=web,worker
  -sINCOMING_MODULE_JS_API=instantiateWasm -sFILESYSTEM=0 -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB
  -sDYNAMIC_EXECUTION=0 -sWASM_ASYNC_COMPILATION=0 -sEXPORTED_RUNTIME_METHODS=HEAPF64)
# The second's objects come last, so that both links take the same copy of each inline function.
add_executable(wheelwork_whole ${first_objects} ${second_objects})
# This is never run. What the linker keeps of it is what the first module needs.
add_executable(wheelwork_first_alone ${first_objects})
target_link_options(wheelwork_first_alone PRIVATE
  -sERROR_ON_UNDEFINED_SYMBOLS=0 -sWARN_ON_UNDEFINED_SYMBOLS=0 -Wl,--unresolved-symbols=ignore-all)
set_target_properties(wheelwork_whole wheelwork_first_alone PROPERTIES
  LINKER_LANGUAGE CXX RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

set(bin ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
set(features --enable-exception-handling --enable-simd --enable-nontrapping-float-to-int)
# The compiler has tuned the hot code already, so Binaryen only shrinks.
set(optimise wasm-opt ${features} -Os --low-memory-unused --zero-filled-memory)
add_custom_command(OUTPUT ${bin}/wheelwork.js ${bin}/wheelwork.wasm ${bin}/wheelwork-second.wasm
  COMMAND ${CMAKE_COMMAND} -DNM=${CMAKE_NM} -P ${CMAKE_CURRENT_SOURCE_DIR}/second_functions.cmake
  COMMAND wasm-split ${features} wheelwork_whole.wasm --split-funcs=@second_functions.txt -o1 first.wasm -o2 second.wasm
  COMMAND ${optimise} first.wasm -o ${bin}/wheelwork.wasm
  COMMAND ${optimise} second.wasm -o ${bin}/wheelwork-second.wasm
  COMMAND ${CMAKE_COMMAND} -E copy wheelwork_whole.js ${bin}/wheelwork.js
  DEPENDS wheelwork_whole wheelwork_first_alone second_functions.cmake
  COMMENT "Splitting and optimising the two modules" VERBATIM)
add_custom_target(wheelwork_modules ALL DEPENDS ${bin}/wheelwork.wasm)
