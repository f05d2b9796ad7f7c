# Edits in, files out. Only the editor needs it, so it is no part of hitspark::formats.
add_library(hitspark_edits STATIC EXCLUDE_FROM_ALL
  air_source.cpp
  json_text.cpp
  native_source.cpp
  new_model.cpp
  openbor_lines.cpp
  openbor_source.cpp
  revision.cpp
  text_file.cpp
)
hitspark_configure(hitspark_edits)
hitspark_use_internals(hitspark_edits)
hitspark_compile_by_folder(hitspark_edits)
hitspark_optimise_lightly(hitspark_edits)
target_link_libraries(hitspark_edits PUBLIC hitspark::formats)
