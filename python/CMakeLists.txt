find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module)
execute_process(COMMAND ${Python_EXECUTABLE} -m nanobind --cmake_dir
  OUTPUT_VARIABLE nanobind_ROOT OUTPUT_STRIP_TRAILING_WHITESPACE)
find_package(nanobind CONFIG REQUIRED)

nanobind_add_module(_core NB_STATIC NB_SUPPRESS_WARNINGS src/module.cpp)
target_include_directories(_core PRIVATE ${PROJECT_SOURCE_DIR}/core/src)
target_link_libraries(_core PRIVATE wheelwork::wheelwork)
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
  # The wheel then needs no C++ runtime as new as the compiler's, and shares none of its symbols with other modules.
  target_link_options(_core PRIVATE -static-libstdc++ -static-libgcc -Wl,--exclude-libs,ALL)
endif()
install(TARGETS _core LIBRARY DESTINATION wheelwork)
