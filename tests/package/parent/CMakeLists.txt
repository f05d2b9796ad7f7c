# A game that takes hitspark from a git URL if GIT_URL is set, and else from an installed package.
cmake_minimum_required(VERSION 3.21)
project(game LANGUAGES CXX)

if(GIT_URL)
  set(flags_before "${CMAKE_CXX_FLAGS};${CMAKE_BUILD_TYPE};${CMAKE_CXX_STANDARD}")
  include(FetchContent)
  FetchContent_Declare(hitspark GIT_REPOSITORY "${GIT_URL}" GIT_TAG "${GIT_TAG}")
  FetchContent_MakeAvailable(hitspark)
  if(NOT flags_before STREQUAL "${CMAKE_CXX_FLAGS};${CMAKE_BUILD_TYPE};${CMAKE_CXX_STANDARD}")
    message(FATAL_ERROR "hitspark changed its parent's flags")
  endif()
else()
  find_package(hitspark 1.0 REQUIRED COMPONENTS formats)
endif()

add_executable(minimal ../../../examples/minimal/main.cpp)
target_link_libraries(minimal PRIVATE hitspark::hitspark)

add_executable(loader EXCLUDE_FROM_ALL loader.cpp)
target_link_libraries(loader PRIVATE hitspark::formats)
