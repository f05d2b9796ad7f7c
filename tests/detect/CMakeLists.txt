hitspark_add_test(detect SOURCES all_pairs.cpp corners_test.cpp detector_test.cpp loose_turn_test.cpp
                  searches_test.cpp tree_test.cpp)
if(TARGET hitspark_hwy)
  target_compile_definitions(detect_test PRIVATE HITSPARK_HAS_HIGHWAY)
  target_link_libraries(detect_test PRIVATE hitspark_hwy)
endif()
