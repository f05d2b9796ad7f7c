target_sources(hitspark_formats PRIVATE builder.cpp cells.cpp documents.cpp map.cpp objects.cpp
               outlines.cpp tilesets.cpp xml.cpp)
