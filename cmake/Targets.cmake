# Settings shared by our own targets. All are private, so a parent project's flags stay its own.

function(hitspark_configure target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  # Two of our folders may use one private name, which a parent's unity build would not allow.
  set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF UNITY_BUILD OFF)
  if(MSVC)
    target_compile_options(${target} PRIVATE /W4 /utf-8 $<$<BOOL:${HITSPARK_WERROR}>:/WX>)
  else()
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wconversion -Wshadow
                           -Wno-sign-conversion $<$<BOOL:${HITSPARK_WERROR}>:-Werror>)
  endif()
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    # GCC 12 warns falsely about adding a literal to a std::string (its bug 105329).
    target_compile_options(${target} PRIVATE -Wno-restrict)
  endif()
endfunction()

# Lets a target include "layer/file.hpp" from src/.
function(hitspark_use_internals target)
  target_include_directories(${target} PRIVATE ${hitspark_SOURCE_DIR}/src)
endfunction()

# Compiles each of the target's folders as one file. The standard library's templates are then read
# and optimised once for the folder, which takes a third of the time. The files of a folder must not
# share a private name. A file with the property SKIP_UNITY_BUILD_INCLUSION stays apart.
# AT_ONCE N joins N folders in each file, for folders that mostly use the same templates.
function(hitspark_compile_by_folder target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" AT_ONCE "")
  if(NOT arg_AT_ONCE)
    set(arg_AT_ONCE 1)
  endif()
  if(HITSPARK_UNITY)
    # Deferred, so that it sees the sources that subdirectories add.
    cmake_language(EVAL CODE
                   "cmake_language(DEFER CALL hitspark_group_by_folder ${target} ${arg_AT_ONCE})")
  endif()
endfunction()

function(hitspark_group_by_folder target at_once)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
  get_target_property(sources ${target} SOURCES)
  list(FILTER sources INCLUDE REGEX "\\.cpp$")
  set(folders)
  foreach(source IN LISTS sources)
    cmake_path(ABSOLUTE_PATH source)
    if(WIN32)
      # The macros of <windows.h> would leak from one file into the next.
      file(STRINGS ${source} leaks REGEX "^#include <windows\\.h>")
      if(leaks)
        continue()
      endif()
    endif()
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(RELATIVE_PATH folder BASE_DIRECTORY ${hitspark_SOURCE_DIR})
    if(NOT folder IN_LIST folders)
      list(APPEND folders ${folder})
    endif()
    list(FIND folders ${folder} index)
    math(EXPR first "${index} / ${at_once} * ${at_once}")
    list(GET folders ${first} first_folder)
    string(MAKE_C_IDENTIFIER ${first_folder} group)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
  endforeach()
endfunction()

# For code that reads files and prints reports, where full optimisation costs far more than it saves.
# Not -Og, which takes up to three times as long to read a model.
# Not -O0: the linker could then give every caller this code's slow copies of std::string's functions.
function(hitspark_optimise_lightly target)
  if(NOT MSVC)
    target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O1>)
  endif()
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 12)
    # These passes take an eighth of the build, and find little to gain in code that handles strings.
    set(passes tree-pta ipa-modref tree-dominator-opts thread-jumps tree-loop-optimize tree-sink
               tree-reassoc tree-slsr tree-bit-ccp dse forward-propagate shrink-wrap)
    list(TRANSFORM passes PREPEND -fno-)
    # Without them, GCC warns falsely of values that may be unset.
    target_compile_options(${target} PRIVATE
                           "$<$<CONFIG:Release>:${passes};-Wno-maybe-uninitialized>")
  endif()
endfunction()
