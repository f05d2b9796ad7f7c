# The scenes, the referee and the engines that need no other library. The tests use these too.
add_library(hitspark_bench_core STATIC scene.cpp finder.cpp ours.cpp referee.cpp by_hand.cpp)
hitspark_configure(hitspark_bench_core)
target_include_directories(hitspark_bench_core PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(hitspark_bench_core PUBLIC hitspark::hitspark)

# What games also do, each beside a rival written by hand or a base case.
add_library(hitspark_workloads STATIC
  survivors/by_hand.cpp
  survivors/game.cpp
  survivors/scenes.cpp
  survivors/with_world.cpp
  workloads/auras.cpp
  workloads/beams.cpp
  workloads/churn.cpp
  workloads/list.cpp
  workloads/odd_ones.cpp
  workloads/pushing.cpp
  workloads/queries.cpp
  workloads/shapes.cpp
  workloads/stage.cpp
  workloads/teams.cpp
)
hitspark_configure(hitspark_workloads)
hitspark_compile_by_folder(hitspark_workloads)
target_link_libraries(hitspark_workloads PUBLIC hitspark_bench_core)

if(NOT HITSPARK_BUILD_BENCH)
  return()
endif()

find_package(CLI11 CONFIG REQUIRED)
find_package(fmt CONFIG REQUIRED)
find_package(box2d 2.4 CONFIG REQUIRED)
find_package(Bullet MODULE REQUIRED)
find_package(Boost CONFIG REQUIRED)
find_path(CHIPMUNK_INCLUDE_DIR chipmunk/chipmunk.h REQUIRED)
find_library(CHIPMUNK_LIBRARY chipmunk REQUIRED)
# Only headers are needed, and CGAL's own package would add compiler flags that slow floats down.
find_path(CGAL_INCLUDE_DIR CGAL/box_intersection_d.h REQUIRED)

# Every engine is built with the flags of the build type, as the library is.
add_executable(hitspark-bench main.cpp report.cpp main_scenes.cpp danmaku_scenes.cpp mask_scenes.cpp
               stress_scenes.cpp instruction_sets.cpp peers/physics.cpp peers/rtree.cpp peers/cgal.cpp
               levels/peers.cpp levels/range.cpp levels/scenes.cpp)
hitspark_configure(hitspark-bench)
target_include_directories(hitspark-bench SYSTEM PRIVATE ${BULLET_INCLUDE_DIRS}
                           ${CHIPMUNK_INCLUDE_DIR} ${CGAL_INCLUDE_DIR})
target_link_libraries(hitspark-bench PRIVATE hitspark_workloads CLI11::CLI11 fmt::fmt box2d::box2d
                      ${BULLET_COLLISION_LIBRARY} ${BULLET_MATH_LIBRARY} ${CHIPMUNK_LIBRARY}
                      Boost::headers)
target_sources(hitspark-bench PRIVATE editing.cpp)
hitspark_use_internals(hitspark-bench)
target_link_libraries(hitspark-bench PRIVATE hitspark_edits hitspark::analysis)
if(TARGET hitspark_hwy)
  target_link_libraries(hitspark-bench PRIVATE hitspark_hwy)
  set_source_files_properties(instruction_sets.cpp PROPERTIES COMPILE_DEFINITIONS HITSPARK_HAS_HIGHWAY)
endif()
# Nothing in these two is timed.
set_source_files_properties(main.cpp report.cpp PROPERTIES COMPILE_OPTIONS
                            $<$<CXX_COMPILER_ID:GNU,Clang>:-O0>)
