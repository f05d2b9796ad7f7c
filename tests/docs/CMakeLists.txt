# The manual's C and C++ snippets are regions of the files here and in examples/, so that they are
# compiled. manual_test.cpp checks that the manual shows them as they are.
hitspark_add_test(docs SOURCES
  manual_test.cpp
  shapes_test.cpp
  LIBRARIES
  $<TARGET_NAME_IF_EXISTS:hitspark::formats>
)
