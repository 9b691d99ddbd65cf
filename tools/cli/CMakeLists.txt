find_package(CLI11 REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(wheelwork_cli ${sources})
set_target_properties(wheelwork_cli PROPERTIES OUTPUT_NAME wheelwork)
target_include_directories(wheelwork_cli PRIVATE ${PROJECT_SOURCE_DIR}/core/src)
target_link_libraries(wheelwork_cli PRIVATE wheelwork::wheelwork CLI11::CLI11)
