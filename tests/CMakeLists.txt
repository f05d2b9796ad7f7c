find_package(GTest CONFIG REQUIRED)
include(GoogleTest)

function(hitspark_configure_test target)
  hitspark_configure(${target})
  target_link_libraries(${target} PRIVATE GTest::gtest_main)
  # Tests spend longer in the optimiser than they would save by it.
  target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang>:-O0>)
endfunction()

# The headers that most tests include, compiled once for all the test programs. It is a program too,
# because a precompiled header serves only files that are compiled with the same flags.
file(CONFIGURE OUTPUT test_headers.cpp CONTENT "")
add_executable(test_headers ${CMAKE_CURRENT_BINARY_DIR}/test_headers.cpp)
hitspark_configure_test(test_headers)
set_target_properties(test_headers PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${hitspark_BINARY_DIR}/tests)
target_precompile_headers(test_headers PRIVATE <gtest/gtest.h> <algorithm> <array> <cmath>
                          <filesystem> <fstream> <functional> <optional> <span> <variant>)

# hitspark_add_test(NAME SOURCES file... [LIBRARIES target...]): one program for each layer.
function(hitspark_add_test name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LIBRARIES")
  set(target ${name}_test)
  add_executable(${target} ${arg_SOURCES})
  hitspark_configure_test(${target})
  hitspark_use_internals(${target})
  target_precompile_headers(${target} REUSE_FROM test_headers)
  target_include_directories(${target} PRIVATE ${hitspark_SOURCE_DIR}/tests)
  target_compile_definitions(${target} PRIVATE HITSPARK_SOURCE_DIR="${hitspark_SOURCE_DIR}")
  target_link_libraries(${target} PRIVATE hitspark::hitspark ${arg_LIBRARIES})
  set_target_properties(${target} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${hitspark_BINARY_DIR}/tests)
  gtest_discover_tests(${target} TEST_PREFIX ${name}. DISCOVERY_MODE PRE_TEST)
endfunction()

add_subdirectory(geometry)
add_subdirectory(model)
add_subdirectory(determinism)
add_subdirectory(bench)
if(HITSPARK_BUILD_GAMES)
  add_subdirectory(games)
endif()
add_subdirectory(detect)
add_subdirectory(world)
add_subdirectory(c)
add_subdirectory(docs)
if(HITSPARK_BUILD_PROGRAM)
  add_subdirectory(cli)
  add_subdirectory(fixtures)
  add_subdirectory(scene)
  add_subdirectory(viewer)
endif()
if(HITSPARK_BUILD_FORMATS)
  add_subdirectory(analysis)
  add_subdirectory(formats)
  add_subdirectory(mugen)
  add_subdirectory(sprites)
endif()
add_subdirectory(lua)

# A sanitized library could be linked only by programs that are sanitized too.
if(HITSPARK_INSTALL AND HITSPARK_BUILD_PROGRAM AND NOT CMAKE_CXX_FLAGS MATCHES -fsanitize)
  add_test(NAME package.WorksWhenInstalledAndMoved
           COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/package/check installed ${hitspark_BINARY_DIR})
endif()
