hitspark_add_test(bench SOURCES bench_test.cpp LIBRARIES hitspark_bench_core)
