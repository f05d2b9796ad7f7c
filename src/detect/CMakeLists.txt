target_sources(hitspark PRIVATE cover.cpp detector.cpp grid.cpp grid_search.cpp
               kernels_portable.cpp pair_finder.cpp placing.cpp rect_search.cpp sample.cpp
               side.cpp sieve.cpp snapping.cpp stance.cpp team_search.cpp trail.cpp tree.cpp)

if(TARGET hitspark_hwy)
  target_sources(hitspark PRIVATE kernels_simd.cpp)
  # Highway includes it again for each instruction set.
  set_source_files_properties(kernels_simd.cpp TARGET_DIRECTORY hitspark
                              PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  target_compile_definitions(hitspark PRIVATE HITSPARK_HAS_HIGHWAY)
  hitspark_depend(hitspark hwy)
endif()
