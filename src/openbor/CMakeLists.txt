target_sources(hitspark PRIVATE blocks.cpp layer.cpp)
