target_sources(hitspark PRIVATE hit_memory.cpp reporter.cpp resolver.cpp)
