# Checks that GAME's two worlds end alike after rollbacks, at the longest lag, and that it refuses more.
execute_process(COMMAND ${GAME} --autoplay --headless --ticks 400 --lag 30 --players 2
                OUTPUT_VARIABLE output COMMAND_ERROR_IS_FATAL ANY)
if(NOT output MATCHES "\nhash: ([0-9a-f]+)\nsecond world's hash: ([0-9a-f]+)\nrollbacks: [1-9]"
   OR NOT CMAKE_MATCH_1 STREQUAL CMAKE_MATCH_2)
  message(FATAL_ERROR "expected two equal hashes and some rollbacks, and got:\n${output}")
endif()

execute_process(COMMAND ${GAME} --headless --ticks 1 --lag 31 RESULT_VARIABLE status ERROR_VARIABLE usage)
if(NOT status EQUAL 2 OR NOT usage MATCHES "--lag N .*0 to 30")
  message(FATAL_ERROR "expected the usage and status 2, and got ${status}:\n${usage}")
endif()
