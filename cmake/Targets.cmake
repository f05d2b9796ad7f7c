# Settings shared by our own targets. All are private, so a parent project's flags stay its own.

function(hitspark_configure target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  # Two of our files may use one private name, which a parent's unity build would not allow.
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
