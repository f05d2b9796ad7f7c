hitspark_add_test(world SOURCES crowds_test.cpp entities_test.cpp fights_test.cpp pitfalls_test.cpp
                  push_test.cpp queries_test.cpp random_fight.cpp roster_test.cpp rules_test.cpp
                  snapshot_test.cpp)

# A program of its own, since it replaces operator new.
hitspark_add_test(allocation SOURCES allocation_test.cpp)

find_package(Threads REQUIRED)
hitspark_add_test(threads SOURCES threads_test.cpp random_fight.cpp LIBRARIES Threads::Threads)
