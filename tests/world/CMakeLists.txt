hitspark_add_test(world SOURCES crowds_test.cpp entities_test.cpp fights_test.cpp pitfalls_test.cpp
                  push_test.cpp queries_test.cpp random_fight.cpp rules_test.cpp
                  snapshot_test.cpp)

hitspark_add_test(mechanisms SOURCES
  mechanisms/bad_input_test.cpp
  mechanisms/corrections_test.cpp
  mechanisms/filters_test.cpp
  mechanisms/games_test.cpp
  mechanisms/parting_test.cpp
  mechanisms/proposals_test.cpp
  mechanisms/sections_test.cpp
  mechanisms/sliding_test.cpp
  mechanisms/solids_test.cpp
  mechanisms/swings_test.cpp
  mechanisms/zones_test.cpp
)
hitspark_compile_by_folder(mechanisms_test)

# referee/ is a plain twin of the World, and refereed/ plays random fights on both.
hitspark_add_test(referee SOURCES
  referee/calls.cpp
  referee/clock.cpp
  referee/contacts.cpp
  referee/damage.cpp
  referee/leaving.cpp
  referee/line_pushing.cpp
  referee/memory.cpp
  referee/placing.cpp
  referee/plane_pushing.cpp
  referee/proposing.cpp
  referee/pushing.cpp
  referee/queries.cpp
  referee/resolving.cpp
  referee/solids.cpp
  referee/step.cpp
  refereed/asking.cpp
  refereed/cast.cpp
  refereed/changes.cpp
  refereed/comparing.cpp
  refereed/directing.cpp
  refereed/fight.cpp
  refereed/swarm.cpp
  referee_test.cpp
  symmetry_test.cpp
)
hitspark_compile_by_folder(referee_test)

# A program of its own, since it replaces operator new.
hitspark_add_test(allocation SOURCES allocation_test.cpp)

find_package(Threads REQUIRED)
hitspark_add_test(threads SOURCES threads_test.cpp random_fight.cpp LIBRARIES Threads::Threads)
