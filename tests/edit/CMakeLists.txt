hitspark_add_test(edit SOURCES bytes_test.cpp property_test.cpp LIBRARIES hitspark_edits)
