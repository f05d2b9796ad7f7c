hitspark_add_test(analysis SOURCES
  motion_test.cpp
  LIBRARIES hitspark::analysis hitspark_scene
)
