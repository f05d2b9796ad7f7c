target_sources(hitspark PRIVATE animation.cpp catalog.cpp contacts.cpp entities.cpp entity_calls.cpp
               movement.cpp pusher.cpp queries.cpp reshaping.cpp roster.cpp saved_state.cpp
               snapshot.cpp swings.cpp world.cpp)
target_compile_definitions(hitspark PRIVATE HITSPARK_VERSION="${hitspark_VERSION}")
