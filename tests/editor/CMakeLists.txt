# Drives hitspark-edit: its server alone, and its page in each browser. What is missing is skipped.
find_program(HITSPARK_NODE NAMES node nodejs)
find_program(HITSPARK_CHROMIUM NAMES chromium chromium-browser google-chrome)
find_program(HITSPARK_FIREFOX NAMES firefox-esr firefox)

function(hitspark_add_editor_test name script)
  if(TARGET hitspark-edit AND HITSPARK_NODE AND NOT ARGN MATCHES NOTFOUND)
    add_test(NAME editor.${name} COMMAND ${HITSPARK_NODE} ${CMAKE_CURRENT_SOURCE_DIR}/${script}
                                         $<TARGET_FILE:hitspark_program> ${ARGN})
    set_tests_properties(editor.${name} PROPERTIES TIMEOUT 900)
  else()
    add_test(NAME editor.${name}
             COMMAND ${CMAKE_COMMAND} -E echo "Skipped: needs hitspark-edit, node and the browser")
    set_tests_properties(editor.${name} PROPERTIES SKIP_REGULAR_EXPRESSION "Skipped")
  endif()
endfunction()

hitspark_add_editor_test(Server server_test.mjs)
hitspark_add_editor_test(PageInChromium page_test.mjs chromium ${HITSPARK_CHROMIUM})
hitspark_add_editor_test(PageInFirefox page_test.mjs firefox ${HITSPARK_FIREFOX})
