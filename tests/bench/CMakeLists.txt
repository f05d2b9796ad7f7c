hitspark_add_test(bench SOURCES bench_test.cpp workloads_test.cpp LIBRARIES hitspark_workloads)
