# Checks that GAME scores kills by itself, prints nothing else, and plays the same on every run.
function(autoplay ticks result)
  execute_process(COMMAND ${GAME} --autoplay --headless --ticks ${ticks} OUTPUT_VARIABLE output
                  ERROR_VARIABLE output COMMAND_ERROR_IS_FATAL ANY)
  set(${result} "${output}" PARENT_SCOPE)
endfunction()

autoplay(3600 output)
if(NOT output MATCHES "^hits: [1-9][0-9]*\nkills: [1-9][0-9]*\nhash: [0-9a-f]+\n$")
  message(FATAL_ERROR "expected hits, kills and a hash, and got:\n${output}")
endif()

autoplay(400 first)
autoplay(400 second)
if(NOT first STREQUAL second)
  message(FATAL_ERROR "two runs differ:\n${first}\n${second}")
endif()
