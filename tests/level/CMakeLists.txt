hitspark_add_test(level SOURCES hits_test.cpp level_test.cpp slide_test.cpp tiles_test.cpp)
