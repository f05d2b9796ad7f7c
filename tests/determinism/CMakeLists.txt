# Part of the tests, and also a project of its own, which `cross` builds with each toolchain.
if(CMAKE_CURRENT_SOURCE_DIR STREQUAL CMAKE_SOURCE_DIR)
  cmake_minimum_required(VERSION 3.21)
  project(determinism LANGUAGES C CXX)
  set(HITSPARK_BUILD_FORMATS OFF)
  add_subdirectory(../.. hitspark)
endif()

add_executable(determinism arena.cpp main.cpp raid.cpp)
hitspark_configure(determinism)
hitspark_use_internals(determinism)
target_link_libraries(determinism PRIVATE hitspark::hitspark)
set_target_properties(determinism PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
add_test(NAME determinism.ReachesThePinnedHash COMMAND determinism)
