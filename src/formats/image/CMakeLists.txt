target_sources(hitspark_formats PRIVATE anchor.cpp decode.cpp gif.cpp png.cpp reader.cpp stencil.cpp)

find_package(ZLIB REQUIRED)
find_package(GIF 5.2 REQUIRED)
find_path(SPNG_INCLUDE_DIR spng.h REQUIRED)
find_library(SPNG_LIBRARY NAMES spng spng_static REQUIRED)
target_include_directories(hitspark_formats SYSTEM PRIVATE ${SPNG_INCLUDE_DIR})
target_link_libraries(hitspark_formats PRIVATE ${SPNG_LIBRARY} GIF::GIF ZLIB::ZLIB)
