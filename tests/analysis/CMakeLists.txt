hitspark_add_test(analysis SOURCES
  games_test.cpp
  motion_test.cpp
  LIBRARIES hitspark::analysis
)
