# LuaJIT cannot load a library that was built with sanitizers, or for another machine.
if(NOT TARGET hitspark_c OR NOT HITSPARK_BUILD_FORMATS OR CMAKE_CXX_FLAGS MATCHES -fsanitize
   OR CMAKE_CROSSCOMPILING)
  return()
endif()
find_program(HITSPARK_LUAJIT luajit)
find_program(HITSPARK_LOVE love)
find_program(HITSPARK_XVFB_RUN xvfb-run)

set(scripts lua.binding lua.memory lua.rules)
foreach(name binding memory rules)
  add_test(NAME lua.${name} COMMAND ${HITSPARK_LUAJIT} tests/lua/${name}_test.lua)
endforeach()
add_test(NAME lua.love COMMAND ${HITSPARK_XVFB_RUN} -a ${HITSPARK_LOVE} examples/love --ticks 600)
set_tests_properties(${scripts} lua.love PROPERTIES WORKING_DIRECTORY ${hitspark_SOURCE_DIR}
                     ENVIRONMENT HITSPARK_LIBRARY=$<TARGET_FILE:hitspark_c> TIMEOUT 120)
set_tests_properties(lua.love PROPERTIES
                     PASS_REGULAR_EXPRESSION "hits: [1-9][0-9]*\nblocks: [1-9][0-9]*\ngrazes: [1-9]")
if(NOT HITSPARK_LUAJIT)
  set_tests_properties(${scripts} PROPERTIES DISABLED ON)
endif()
if(NOT HITSPARK_LOVE OR NOT HITSPARK_XVFB_RUN)
  set_tests_properties(lua.love PROPERTIES DISABLED ON)
endif()
