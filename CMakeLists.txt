cmake_minimum_required(VERSION 3.21)
project(hitspark VERSION 1.1.0 LANGUAGES C CXX
        DESCRIPTION "Deterministic hit detection for 2D and 2.5D action games")

option(HITSPARK_SIMD "Use Highway's vector kernels; the results are the same without" ON)
option(HITSPARK_BUILD_FORMATS "Build hitspark::formats, which loads files" ON)
option(HITSPARK_BUILD_PROGRAM "Build the hitspark program" ${PROJECT_IS_TOP_LEVEL})
option(HITSPARK_BUILD_TESTS "Build the tests" OFF)
option(HITSPARK_BUILD_GAMES "Build the example games" OFF)
option(HITSPARK_BUILD_BENCH "Build the benchmark and its peers" OFF)
option(HITSPARK_BUILD_FUZZERS "Build the libFuzzer targets (Clang only)" OFF)
option(HITSPARK_INSTALL "Add the install rules" ${PROJECT_IS_TOP_LEVEL})
option(HITSPARK_UNITY "Compile many files as one, which is quicker" ${PROJECT_IS_TOP_LEVEL})
option(HITSPARK_WERROR "Treat compiler warnings as errors" OFF)

if(HITSPARK_BUILD_PROGRAM AND NOT HITSPARK_BUILD_FORMATS)
  message(STATUS "hitspark: leaving out the program, which needs HITSPARK_BUILD_FORMATS")
  set(HITSPARK_BUILD_PROGRAM OFF)
endif()

include(cmake/Targets.cmake)

if(PROJECT_IS_TOP_LEVEL)
  set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
  if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
  endif()
endif()

include(cmake/Dependencies.cmake)
add_subdirectory(src)

if(HITSPARK_BUILD_PROGRAM)
  add_subdirectory(apps/cli)
endif()

if(HITSPARK_BUILD_GAMES)
  add_subdirectory(examples)
endif()

if(HITSPARK_BUILD_BENCH OR HITSPARK_BUILD_TESTS)
  add_subdirectory(bench)
endif()

if(HITSPARK_BUILD_FUZZERS)
  add_subdirectory(fuzz)
endif()

if(HITSPARK_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()

if(HITSPARK_INSTALL)
  include(cmake/Install.cmake)
elseif(NOT PROJECT_IS_TOP_LEVEL)
  # A parent builds these only if it links them.
  foreach(library IN ITEMS hitspark_analysis hitspark_formats hitspark_c hitspark_c_static)
    if(TARGET ${library})
      set_target_properties(${library} PROPERTIES EXCLUDE_FROM_ALL ON)
    endif()
  endforeach()
endif()
