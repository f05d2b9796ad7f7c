# Reads and plays scene files, for the program and the tests. It is not installed.
add_library(hitspark_scene STATIC cast.cpp changes.cpp player.cpp scene.cpp sync_test.cpp)
hitspark_configure(hitspark_scene)
hitspark_use_internals(hitspark_scene)
hitspark_compile_by_folder(hitspark_scene)
hitspark_optimise_lightly(hitspark_scene)
target_link_libraries(hitspark_scene PUBLIC hitspark::formats)
