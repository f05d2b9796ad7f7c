find_package(ZLIB REQUIRED)
hitspark_add_test(sprites SOURCES aseprite_test.cpp image_test.cpp sheet_test.cpp
                  LIBRARIES hitspark::formats ZLIB::ZLIB)
