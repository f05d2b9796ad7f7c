# End-to-end tests of the program; see support/program.hpp.
hitspark_add_test(cli SOURCES
  check_convert_test.cpp
  duel_test.cpp
  game_test.cpp
  level_test.cpp
  openbor_test.cpp
  run_test.cpp
  timing_test.cpp
  usage_test.cpp
)
add_dependencies(cli_test hitspark_program)
target_compile_definitions(cli_test PRIVATE HITSPARK_PROGRAM="$<TARGET_FILE:hitspark_program>")
