target_sources(hitspark PRIVATE result.cpp shapes.cpp)
