target_sources(hitspark PRIVATE free_solids.cpp level.cpp part.cpp tile_changes.cpp tiles.cpp
               view.cpp)
