# A project of its own, which `check` builds: the examples of the release in OLD, against the
# installed hitspark of today.
cmake_minimum_required(VERSION 3.21)
project(old_examples LANGUAGES C CXX)

find_package(hitspark 1.0 REQUIRED)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

# The games were part of hitspark's own build, and expect these two from it.
set(hitspark_SOURCE_DIR ${OLD})
function(hitspark_configure target)
  target_compile_features(${target} PUBLIC cxx_std_20)
endfunction()

add_subdirectory(${OLD}/examples games)
add_subdirectory(${OLD}/examples/minimal minimal)
