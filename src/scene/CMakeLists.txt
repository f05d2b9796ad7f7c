# Reads and plays scene files, and plays motion. It has no public header.
target_sources(hitspark_analysis PRIVATE cast.cpp changes.cpp crowding.cpp edits.cpp level_key.cpp
               mover.cpp playback.cpp player.cpp player_crowds.cpp scene.cpp sync_test.cpp
               tile_changes.cpp values.cpp)
