# The reference that the shapes are held against computes in GMP's unbounded integers.
find_path(HITSPARK_GMP_INCLUDE gmpxx.h REQUIRED)
find_library(HITSPARK_GMP_LIBRARY gmp REQUIRED)

hitspark_add_test(geometry SOURCES normals_test.cpp numbers_test.cpp outline_test.cpp
                  pairs_test.cpp reference.cpp shapes_test.cpp
                  LIBRARIES ${HITSPARK_GMP_LIBRARY})
target_include_directories(geometry_test SYSTEM PRIVATE ${HITSPARK_GMP_INCLUDE})
