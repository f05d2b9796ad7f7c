hitspark_add_test(formats SOURCES
  air_test.cpp
  loading_test.cpp
  native_test.cpp
  openbor_fight_test.cpp
  openbor_layer_test.cpp
  openbor_motion_test.cpp
  openbor_test.cpp
  plumbing_test.cpp
  LIBRARIES hitspark::formats
)
