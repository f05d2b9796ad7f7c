# The C API is tested from C, and the Lua binding from LuaJIT.
if(NOT TARGET hitspark_c)
  return()
endif()

# hitspark_add_c_test(NAME file... [LIBRARY target]): the library is by default the shared one.
function(hitspark_add_c_test name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" LIBRARY "")
  add_executable(c_${name}_test ${arg_UNPARSED_ARGUMENTS})
  target_link_libraries(c_${name}_test PRIVATE $<IF:$<BOOL:${arg_LIBRARY}>,${arg_LIBRARY},hitspark::c>)
  set_target_properties(c_${name}_test PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF
                        RUNTIME_OUTPUT_DIRECTORY ${hitspark_BINARY_DIR}/tests)
  if(HITSPARK_BUILD_FORMATS AND NOT arg_LIBRARY)
    target_compile_definitions(c_${name}_test PRIVATE HITSPARK_WITH_FORMATS)
  endif()
  if(NOT MSVC)
    target_compile_options(c_${name}_test PRIVATE -Wall -Wextra -Wpedantic -Wconversion -Wshadow
                           $<$<BOOL:${HITSPARK_WERROR}>:-Werror>)
  endif()
  if(CMAKE_CXX_FLAGS MATCHES -fsanitize)
    # The library needs the C++ half of the sanitizers' run time.
    set_target_properties(c_${name}_test PROPERTIES LINKER_LANGUAGE CXX)
    target_compile_definitions(c_${name}_test PRIVATE HITSPARK_SANITIZED)
  endif()
  add_test(NAME c.${name} COMMAND c_${name}_test)
  set_tests_properties(c.${name} PROPERTIES ENVIRONMENT_MODIFICATION
                       PATH=path_list_prepend:$<TARGET_FILE_DIR:hitspark_c>)
endfunction()

hitspark_add_c_test(boundary boundary_test.c layout_test.c)
foreach(name levels models refusals rules world)
  hitspark_add_c_test(${name} ${name}_test.c)
endforeach()

# The C layer at its smallest, as in a web page: no formats, and no exceptions.
if(NOT MSVC)
  get_target_property(sources hitspark_c_objects SOURCES)
  list(TRANSFORM sources PREPEND ${hitspark_SOURCE_DIR}/src/c/)
  add_library(c_small STATIC ${sources})
  hitspark_configure(c_small)
  hitspark_use_internals(c_small)
  hitspark_compile_by_folder(c_small)
  target_compile_options(c_small PRIVATE -fno-exceptions -O0)
  target_link_libraries(c_small PUBLIC hitspark::hitspark)
  foreach(name models refusals)
    hitspark_add_c_test(${name}_without_exceptions ${name}_test.c LIBRARY c_small)
  endforeach()
endif()

# The layout needs no library, so Clang can check it for machines that are not here.
find_program(HITSPARK_CLANG clang)
if(HITSPARK_CLANG)
  foreach(target x86_64-linux-gnu aarch64-linux-gnu x86_64-windows-msvc i686-linux-gnu
                 i686-windows-msvc armv7-linux-gnueabihf wasm32)
    add_test(NAME c.layout.${target} COMMAND ${HITSPARK_CLANG} --target=${target} -ffreestanding
             -fsyntax-only -I${hitspark_SOURCE_DIR}/include ${CMAKE_CURRENT_SOURCE_DIR}/layout_test.c)
  endforeach()
endif()
add_test(NAME c.layout.is_whole COMMAND ${CMAKE_COMMAND} -P ${CMAKE_CURRENT_SOURCE_DIR}/pins.cmake)

if(CMAKE_SYSTEM_NAME STREQUAL Linux)
  add_test(NAME c.symbols COMMAND ${CMAKE_COMMAND} -DNM=${CMAKE_NM}
           -DLIBRARY=$<TARGET_FILE:hitspark_c> -DHEADERS=${hitspark_SOURCE_DIR}/include/hitspark
           -P ${CMAKE_CURRENT_SOURCE_DIR}/symbols.cmake)
endif()
