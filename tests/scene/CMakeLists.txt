hitspark_add_test(scene SOURCES scene_test.cpp LIBRARIES hitspark::analysis)
