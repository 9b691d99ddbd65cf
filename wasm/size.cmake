# What keeps the download small. docs/performance.md has the figures, and the front page's test the limit.
set(core ${PROJECT_SOURCE_DIR}/core/src)

# Gives `flags` to the core's files that match the patterns. A later level overrides an earlier one.
function(compile_with flags)
  list(TRANSFORM ARGN PREPEND ${core}/)
  file(GLOB_RECURSE files CONFIGURE_DEPENDS ${ARGN})
  set_property(SOURCE ${files} TARGET_DIRECTORY wheelwork APPEND PROPERTY COMPILE_OPTIONS ${flags})
endfunction()

# Nothing asks for a type at run time, and constant tables become data only if constants may be merged.
foreach(target wheelwork wheelwork_wasm)
  target_compile_options(${target} PRIVATE -fno-rtti -fmerge-all-constants -mnontrapping-fptoint)
endforeach()
target_compile_definitions(wheelwork PRIVATE WHEELWORK_WITHOUT_REFERENCE)
target_compile_definitions(wheelwork_wasm PRIVATE EMSCRIPTEN_HAS_UNBOUND_TYPE_NAMES=0)

# Code that reads, builds or reports is not where the time goes, and it is most of the download. In the other files,
# such functions are marked [[gnu::cold]].
compile_with(-Oz
  document/*.cpp specs/*.cpp solids/*.cpp math/order.cpp
  solver/start.cpp solver/wording.cpp
  arm/arm_tree.cpp arm/rotor.cpp arm/mechanism_gradient.cpp
  gearbox/transaxle.cpp gearbox/life/sizing.cpp gearbox/life/failure_event.cpp
  gears/bevel_gear.cpp gears/cycloidal_gear.cpp gears/gear_pair.cpp gears/mesh_cycle.cpp gears/meshing.cpp
  gears/rating.cpp gears/table_error.cpp gears/table_grid.cpp)

# These are called often.
compile_with(-O2 document/gear_loads.cpp)
compile_with(-Os solids/mesh_builder.cpp solids/triangulate.cpp)
target_compile_options(wheelwork_wasm PRIVATE -Os)

# Loops over a few entries, or through indexes, gain nothing from being unrolled.
compile_with("-Os;-fno-vectorize;-fno-slp-vectorize;-fno-unroll-loops"
  solver/linear_system.cpp solver/elimination.cpp solver/gear_sets.cpp)

# No refusal passes through these, so they need no code that cleans up after one. Only running out of memory leaks.
compile_with(-fignore-exceptions
  solids/*.cpp specs/*_parts.cpp specs/turned_*.cpp specs/*_layout.cpp solver/linear_system.cpp)

# Pasting large functions into their only callers saves little, and what comes of it compresses worse.
target_link_options(wheelwork_wasm PRIVATE -O2 -fno-rtti -Wl,--wrap=strtod
  -sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=30,--merge-similar-functions)
