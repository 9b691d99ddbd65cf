# Only the readers guide the fuzzer, so the sanitized tests share the library at little cost.
file(GLOB_RECURSE readers CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/core/src/document/*.cpp)
set_property(SOURCE ${readers} TARGET_DIRECTORY wheelwork APPEND PROPERTY COMPILE_OPTIONS -fsanitize=fuzzer-no-link)

add_executable(wheelwork_fuzz readers.cpp mutator.cpp)
target_include_directories(wheelwork_fuzz PRIVATE ${PROJECT_SOURCE_DIR}/core/src)
target_link_libraries(wheelwork_fuzz PRIVATE wheelwork::wheelwork)
target_link_options(wheelwork_fuzz PRIVATE -fsanitize=fuzzer)
