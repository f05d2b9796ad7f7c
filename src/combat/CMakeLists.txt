target_sources(hitspark PRIVATE damage.cpp event_list.cpp hit_memory.cpp proposals.cpp resolver.cpp
               terms.cpp)
