# hitspark::analysis: questions about models.
add_library(hitspark_analysis STATIC
  advantage.cpp
  check.cpp
  differences.cpp
  duel.cpp
  frame_data.cpp
  near_miss.cpp
  probe.cpp
  reach_map.cpp
  report.cpp
)
add_library(hitspark::analysis ALIAS hitspark_analysis)
hitspark_configure(hitspark_analysis)
hitspark_use_internals(hitspark_analysis)
hitspark_compile_by_folder(hitspark_analysis AT_ONCE 2)
hitspark_optimise_lightly(hitspark_analysis)
target_link_libraries(hitspark_analysis PUBLIC hitspark::formats)
set_target_properties(hitspark_analysis PROPERTIES EXPORT_NAME analysis POSITION_INDEPENDENT_CODE ON
                      CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)

add_subdirectory(../scene scene)
