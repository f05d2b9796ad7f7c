# Reads and plays scene files, and plays motion. It has no public header: hitspark::analysis uses it.
add_library(hitspark_scene STATIC
  cast.cpp
  changes.cpp
  crowding.cpp
  edits.cpp
  level_key.cpp
  mover.cpp
  playback.cpp
  player.cpp
  player_crowds.cpp
  scene.cpp
  sync_test.cpp
  tile_changes.cpp
  values.cpp
)
hitspark_configure(hitspark_scene)
hitspark_use_internals(hitspark_scene)
hitspark_compile_by_folder(hitspark_scene)
hitspark_optimise_lightly(hitspark_scene)
target_link_libraries(hitspark_scene PUBLIC hitspark::formats)
set_target_properties(hitspark_scene PROPERTIES EXPORT_NAME scene POSITION_INDEPENDENT_CODE ON
                      CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
