hitspark_add_test(games SOURCES fighter_test.cpp games_test.cpp survivors_test.cpp
                  LIBRARIES shooter_rules brawler_rules fighter_rules survivors_rules)

foreach(game shooter brawler)
  add_test(NAME games.${game}_autoplay
           COMMAND ${CMAKE_COMMAND} -DGAME=$<TARGET_FILE:${game}>
                   -P ${CMAKE_CURRENT_SOURCE_DIR}/autoplay.cmake)
endforeach()

add_test(NAME games.fighter_prints_equal_hashes
         COMMAND ${CMAKE_COMMAND} -DGAME=$<TARGET_FILE:fighter>
                 -P ${CMAKE_CURRENT_SOURCE_DIR}/two_worlds.cmake)
add_test(NAME games.survivors_autoplay COMMAND survivors --autoplay --headless --ticks 400 --enemies 100)
set_tests_properties(games.survivors_autoplay PROPERTIES PASS_REGULAR_EXPRESSION
                     "^hits: [1-9][0-9]*\nkills: [1-9][0-9]*\nhash: [0-9a-f]+\n$")
