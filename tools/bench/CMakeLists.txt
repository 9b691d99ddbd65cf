foreach(name gears steps)
  add_executable(wheelwork_bench_${name} ${name}.cpp)
  target_link_libraries(wheelwork_bench_${name} PRIVATE wheelwork::wheelwork)
endforeach()
