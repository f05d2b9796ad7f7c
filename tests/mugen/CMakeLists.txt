hitspark_add_test(mugen SOURCES character_test.cpp corpus_test.cpp sff_test.cpp states_test.cpp
                  LIBRARIES hitspark::formats)
target_compile_definitions(mugen_test PRIVATE HITSPARK_CMAKE="${CMAKE_COMMAND}")
