# Lists the functions that the whole core has and its first module does not need.
foreach(link whole first_alone)
  execute_process(COMMAND ${NM} --just-symbol-name --defined-only wheelwork_${link}.wasm
    OUTPUT_VARIABLE names OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
  string(REPLACE "\n" ";" ${link} "${names}")
endforeach()
list(REMOVE_ITEM whole ${first_alone})
list(JOIN whole "\n" second)
file(WRITE second_functions.txt "${second}")
