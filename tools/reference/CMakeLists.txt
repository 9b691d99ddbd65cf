add_executable(wheelwork_reference main.cpp page.cpp schema.cpp schema_units.cpp schema_values.cpp)
target_include_directories(wheelwork_reference PRIVATE ${PROJECT_SOURCE_DIR}/core/src)
target_link_libraries(wheelwork_reference PRIVATE wheelwork::wheelwork)
