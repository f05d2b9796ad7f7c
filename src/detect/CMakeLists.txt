target_sources(hitspark PRIVATE all_pairs.cpp detector.cpp direct_search.cpp grid.cpp grid_search.cpp
               kernels_portable.cpp pair_finder.cpp placing.cpp side.cpp sieve.cpp stance.cpp)

if(HITSPARK_SIMD)
  find_package(hwy 1.0 CONFIG QUIET)
endif()
if(HITSPARK_SIMD AND TARGET hwy::hwy)
  target_sources(hitspark PRIVATE kernels_simd.cpp)
  target_compile_definitions(hitspark PRIVATE HITSPARK_HAS_HIGHWAY)
  target_link_libraries(hitspark PRIVATE hwy::hwy)
endif()
