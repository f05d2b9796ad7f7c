target_sources(hitspark PRIVATE result.cpp)
