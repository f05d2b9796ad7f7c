# Drives the viewer's page in a headless browser. Without Node or Chromium, it is skipped.
find_program(HITSPARK_NODE NAMES node nodejs)
find_program(HITSPARK_CHROMIUM NAMES chromium chromium-browser google-chrome)
if(HITSPARK_NODE AND HITSPARK_CHROMIUM)
  add_test(NAME viewer.Page COMMAND ${HITSPARK_NODE} ${CMAKE_CURRENT_SOURCE_DIR}/page_test.mjs
                                    $<TARGET_FILE:hitspark_program> ${HITSPARK_CHROMIUM})
  set_tests_properties(viewer.Page PROPERTIES TIMEOUT 300)
else()
  add_test(NAME viewer.Page COMMAND ${CMAKE_COMMAND} -E echo "Skipped: needs node and chromium")
  set_tests_properties(viewer.Page PROPERTIES SKIP_REGULAR_EXPRESSION "Skipped")
endif()
