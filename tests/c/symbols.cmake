# The shared library exports the functions that its headers declare, and nothing else.
file(GLOB_RECURSE headers ${HEADERS}/*.h)
set(declared "")
foreach(header IN LISTS headers)
  file(READ ${header} text)
  string(REGEX MATCHALL "\nHITSPARK_API [^(]+" declarations "${text}")
  list(TRANSFORM declarations REPLACE ".*[ \n]" "")
  list(APPEND declared ${declarations})
endforeach()

execute_process(COMMAND ${NM} --dynamic --defined-only ${LIBRARY} OUTPUT_VARIABLE table
                COMMAND_ERROR_IS_FATAL ANY)
string(REGEX MATCHALL "[^ \n]+\n" exported "${table}")
list(TRANSFORM exported STRIP)

set(extra ${exported})
set(missing ${declared})
list(REMOVE_ITEM extra ${declared})
list(REMOVE_ITEM missing ${exported})
if(extra OR missing OR NOT declared)
  message(FATAL_ERROR "Exported but not declared: ${extra}\nDeclared but not exported: ${missing}")
endif()
