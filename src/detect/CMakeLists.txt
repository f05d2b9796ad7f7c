target_sources(hitspark PRIVATE all_pairs.cpp detector.cpp grid.cpp grid_search.cpp
               kernels_portable.cpp pair_finder.cpp placing.cpp side.cpp sieve.cpp stance.cpp)

if(TARGET hitspark_hwy)
  target_sources(hitspark PRIVATE kernels_simd.cpp)
  target_compile_definitions(hitspark PRIVATE HITSPARK_HAS_HIGHWAY)
  hitspark_depend(hitspark hwy)
endif()
