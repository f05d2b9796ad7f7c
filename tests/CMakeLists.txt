find_package(GTest CONFIG REQUIRED)
include(GoogleTest)

# hitspark_add_test(NAME SOURCES file... [LIBRARIES target...]): one program for each layer.
function(hitspark_add_test name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LIBRARIES")
  set(target ${name}_test)
  add_executable(${target} ${arg_SOURCES})
  hitspark_configure(${target})
  hitspark_use_internals(${target})
  target_include_directories(${target} PRIVATE ${hitspark_SOURCE_DIR}/tests)
  target_compile_definitions(${target} PRIVATE HITSPARK_SOURCE_DIR="${hitspark_SOURCE_DIR}")
  target_link_libraries(${target} PRIVATE hitspark::hitspark GTest::gtest_main ${arg_LIBRARIES})
  set_target_properties(${target} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${hitspark_BINARY_DIR}/tests)
  # Tests spend longer in the optimiser than they would save by it.
  target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang>:-O0>)
  gtest_discover_tests(${target} TEST_PREFIX ${name}. DISCOVERY_MODE PRE_TEST)
endfunction()

add_subdirectory(model)
add_subdirectory(docs)
if(HITSPARK_BUILD_PROGRAM)
  add_subdirectory(cli)
endif()
