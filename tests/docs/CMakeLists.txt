# The manual's C and C++ snippets are regions of the files here and in examples/, so that they are
# compiled. manual_test.cpp checks that the manual shows them as they are.
hitspark_add_test(docs SOURCES
  action_recipes_test.cpp
  analysis_test.cpp
  levels_test.cpp
  loading_test.cpp
  combat_test.cpp
  guides_test.cpp
  manual_test.cpp
  platformer_test.cpp
  posing_test.cpp
  pushing_test.cpp
  queries_test.cpp
  recipes_test.cpp
  shapes_test.cpp
  LIBRARIES
  $<TARGET_NAME_IF_EXISTS:hitspark::analysis>
)

add_subdirectory(${hitspark_SOURCE_DIR}/examples/minimal minimal)
hitspark_configure(minimal)
add_test(NAME docs.TheMinimalExampleFindsItsHit COMMAND minimal)
set_tests_properties(docs.TheMinimalExampleFindsItsHit PROPERTIES PASS_REGULAR_EXPRESSION
                     "^tick 6: hit at \\(290, -60\\) for 8, 12 health left\n$")

if(TARGET hitspark_c)
  hitspark_add_c_test(first c_first.c)
  set_tests_properties(c.first PROPERTIES PASS_REGULAR_EXPRESSION "^hit at 35, -65: 92 health left\n$")
  hitspark_add_c_test(manual c_example.c)
  set_tests_properties(c.manual PROPERTIES PASS_REGULAR_EXPRESSION
    "^stopped at x = 14\nbullet 1 hit ship 0\nback at tick 0\nparried\na wall at x = 96 faces -1\n$")
endif()
