target_sources(hitspark_formats PRIVATE anchor.cpp decode.cpp gif.cpp png.cpp reader.cpp stencil.cpp)
