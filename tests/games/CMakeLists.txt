hitspark_add_test(games SOURCES games_test.cpp LIBRARIES shooter_rules brawler_rules)

foreach(game shooter brawler)
  add_test(NAME games.${game}_autoplay
           COMMAND ${CMAKE_COMMAND} -DGAME=$<TARGET_FILE:${game}>
                   -P ${CMAKE_CURRENT_SOURCE_DIR}/autoplay.cmake)
endforeach()
