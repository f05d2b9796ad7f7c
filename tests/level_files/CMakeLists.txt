hitspark_add_test(level_files SOURCES native_level_test.cpp tiled_test.cpp
                  LIBRARIES hitspark::formats)
