target_sources(hitspark PRIVATE animation.cpp contacts.cpp entities.cpp entity_calls.cpp errors.cpp
               finder.cpp forgetting.cpp lister.cpp misses.cpp models.cpp movement.cpp neighbours.cpp
               own_zones.cpp posing.cpp pusher.cpp queries.cpp query_index.cpp reshaping.cpp
               saved_state.cpp saved_zones.cpp sections.cpp snapshot.cpp state_hash.cpp step.cpp
               cutter.cpp level_calls.cpp line_pusher.cpp plane_pusher.cpp
               exact_tests.cpp plain_strikes.cpp resting_zones.cpp trails.cpp wall_shots.cpp world.cpp)
target_compile_definitions(hitspark PRIVATE HITSPARK_VERSION="${hitspark_VERSION}")
